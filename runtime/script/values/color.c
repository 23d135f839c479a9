#include "script/values/color.h"

#include "script/binding/args.h"
#include "script/binding/options.h"
#include "script/values/vec3.h"
#include <string.h>

/* -1 for any other character. Gizmos name their colours on every tick, so strtol is too slow. */
static int hex_digit(char digit)
{
    if (digit >= '0' && digit <= '9') return digit - '0';
    return (digit | ' ') >= 'a' && (digit | ' ') <= 'f' ? (digit | ' ') - 'a' + 10 : -1;
}

static gait_lua_color check_hex_color(lua_State *L, int index, const char *name)
{
    size_t size = 0;
    const char *text = lua_tolstring(L, index, &size);
    float values[4] = {[3] = 1.0f};
    bool is_valid = (size == 7 || size == 9) && text[0] == '#';
    for (size_t i = 0; is_valid && i < size / 2; i++) {
        int high = hex_digit(text[1 + 2 * i]), low = hex_digit(text[2 + 2 * i]);
        is_valid = high >= 0 && low >= 0;
        values[i] = (float)((16 * high + low) / 255.0);
    }
    if (!is_valid) {
        gait_lua_error(L, "`%s` must look like \"#ff8800\", not \"%.40s\"", name,
                       gait_lua_check_string(L, index, name));
    }
    return (gait_lua_color){values[0], values[1], values[2], values[3]};
}

gait_lua_color gait_lua_check_color(lua_State *L, int index, const char *name)
{
    static const char *const PARTS[] = {"r", "g", "b", "a"};
    if (lua_type(L, index) == LUA_TSTRING) return check_hex_color(L, index, name);
    double values[4] = {[3] = 1.0};
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    if (v) {
        memcpy(values, v, sizeof *v);
    } else {
        gait_lua_read_parts(L, index, name, "{r, g, b} or \"#rrggbb\"", PARTS, 4, values);
    }
    for (int i = 0; i < 4; i++) {
        if (values[i] >= 0.0 && values[i] <= 1.0) continue;
        gait_lua_error(L, "`%s` goes from 0 to 1, but its %s is %g", name, PARTS[i], values[i]);
    }
    return (gait_lua_color){(float)values[0], (float)values[1], (float)values[2], (float)values[3]};
}

void gait_lua_push_color(lua_State *L, const float color[4])
{
    lua_createtable(L, 4, 0);
    for (int i = 0; i < 4; i++) {
        lua_pushnumber(L, (double)color[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

GAIT_DEFINE_OPTIONAL(gait_lua_color, color)
