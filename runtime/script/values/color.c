#include "script/values/color.h"

#include "script/binding/args.h"
#include "script/binding/options.h"
#include "script/values/vec3.h"
#include <string.h>

/* Gizmos name their colours on every tick, and strtol would be most of the cost. */
static int hex_digit(char digit)
{
    return digit <= '9' ? digit - '0' : (digit | 32) - 'a' + 10;
}

static void read_hex_color(lua_State *L, int index, const char *name, double *values)
{
    const char *text = gait_lua_check_string(L, index, name);
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1] != '\0') {
        gait_lua_error(L, "`%s` must look like \"#ff8800\", not \"%.40s\"", name, text);
    }
    for (size_t i = 0; i < digits / 2; i++)
        values[i] = (16 * hex_digit(text[1 + 2 * i]) + hex_digit(text[2 + 2 * i])) / 255.0;
}

gait_lua_color gait_lua_check_color(lua_State *L, int index, const char *name)
{
    static const char *const PARTS[] = {"r", "g", "b", "a"};
    double values[4] = {[3] = 1.0};
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    if (v) {
        memcpy(values, v, sizeof *v);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        read_hex_color(L, index, name, values);
    } else {
        gait_lua_read_parts(L, index, name, "{r, g, b} or \"#rrggbb\"", PARTS, 4, values);
    }
    for (int i = 0; i < 4; i++) {
        if (values[i] >= 0.0 && values[i] <= 1.0) continue;
        gait_lua_error(L, "`%s` goes from 0 to 1, but its %s is %g", name, PARTS[i], values[i]);
    }
    return (gait_lua_color){(float)values[0], (float)values[1], (float)values[2], (float)values[3]};
}

void gait_lua_push_color(lua_State *L, gait_lua_color color)
{
    const float values[] = {color.r, color.g, color.b, color.a};
    lua_createtable(L, 4, 0);
    for (int i = 0; i < 4; i++) {
        lua_pushnumber(L, (double)values[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

GAIT_DEFINE_OPTIONAL(gait_lua_color, color)
