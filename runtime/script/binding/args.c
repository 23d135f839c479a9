#include "script/vm/state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CAUSE = 768, NAMES_LISTED = 24 };

void gait_lua_error(lua_State *L, const char *format, ...)
{
    char cause[LONGEST_CAUSE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    luaL_checkstack(L, LUA_MINSTACK, NULL);
    gait_message_push_where(L);
    const char *name = gait_push_running_name(L);
    lua_pushfstring(L, "%s%s", *name ? ": " : "", cause);
    lua_concat(L, 3);
    lua_error(L);
    abort();
}

void gait_lua_type_error(lua_State *L, int index, const char *name, const char *expected)
{
    if (lua_isnoneornil(L, index)) gait_lua_error(L, "`%s` must be %s, not nil", name, expected);
    const gait_lua_type *type = gait_lua_type_of(L, index);
    const char *found = type ? type->name : luaL_typename(L, index);
    gait_lua_error(L, "`%s` must be %s, not %s %s", name, expected,
                   strchr("aeio", found[0]) ? "an" : "a", found);
}

void gait_lua_unknown(lua_State *L, const char *what, const char *word, const char *const *names)
{
    size_t count = 0;
    while (names[count]) count++;
    const char *closest = gait_closest_name(word, names, count);
    if (closest) gait_lua_error(L, "unknown %s `%.80s`: did you mean `%s`?", what, word, closest);
    if (count == 0 || count > NAMES_LISTED) gait_lua_error(L, "unknown %s `%.80s`", what, word);

    luaL_checkstack(L, NAMES_LISTED, NULL);
    for (size_t i = 0; i < count; i++) {
        lua_pushfstring(L, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
    lua_concat(L, (int)count);
    gait_lua_error(L, "unknown %s `%.80s`: use %s", what, word, lua_tostring(L, -1));
}

static _Noreturn void refuse_number(lua_State *L, const char *name, double value)
{
    if (isfinite(value)) {
        gait_lua_error(L, "`%s` is too large: %g is past the limit of %g", name, value,
                       GAIT_LUA_NUMBER_LIMIT);
    }
    gait_lua_error(L, "`%s` must be finite, not %s", name, isnan(value) ? "NaN" : "infinity");
}

static inline void check_magnitude(lua_State *L, const char *name, double value)
{
    if (!(fabs(value) <= GAIT_LUA_NUMBER_LIMIT)) refuse_number(L, name, value);
}

double gait_lua_check_number(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TNUMBER) gait_lua_type_error(L, index, name, "a number");
    double value = lua_tonumber(L, index);
    check_magnitude(L, name, value);
    return value;
}

double gait_lua_check_size(lua_State *L, int index, const char *name)
{
    double value = gait_lua_check_number(L, index, name);
    if (value < 0.0) gait_lua_error(L, "`%s` must not be negative, but is %g", name, value);
    return value;
}

double gait_lua_check_positive(lua_State *L, int index, const char *name)
{
    double value = gait_lua_check_number(L, index, name);
    if (value <= 0.0) gait_lua_error(L, "`%s` must be above 0, but is %g", name, value);
    return value;
}

double gait_lua_check_range(lua_State *L, int index, const char *name, double low, double high)
{
    double value = gait_lua_check_number(L, index, name);
    if (value < low || value > high) {
        gait_lua_error(L, "`%s` must be from %.10g to %.10g, but is %.10g", name, low, high, value);
    }
    return value;
}

lua_Integer gait_lua_check_integer(lua_State *L, int index, const char *name, lua_Integer low,
                                   lua_Integer high)
{
    if (lua_type(L, index) != LUA_TNUMBER) gait_lua_type_error(L, index, name, "a whole number");
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(L, index, &is_whole);
    if (!is_whole || value < low || value > high) {
        gait_lua_error(L, "`%s` must be a whole number from %lld to %lld, but is %.14g", name,
                       (long long)low, (long long)high, gait_lua_check_number(L, index, name));
    }
    return value;
}

bool gait_lua_check_boolean(lua_State *L, int index, const char *name)
{
    if (!lua_isboolean(L, index)) gait_lua_type_error(L, index, name, "true or false");
    return lua_toboolean(L, index);
}

const char *gait_lua_check_string(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TSTRING) gait_lua_type_error(L, index, name, "a string");
    size_t size = 0;
    const char *string = lua_tolstring(L, index, &size);
    if (strlen(string) != size) gait_lua_error(L, "`%s` must not hold a zero byte", name);
    return string;
}

int gait_lua_check_choice(lua_State *L, int index, const char *name, const char *const *choices)
{
    const char *word = gait_lua_check_string(L, index, name);
    for (int i = 0; choices[i]; i++) {
        if (strcmp(word, choices[i]) == 0) return i;
    }
    gait_lua_unknown(L, name, word, choices);
}

void gait_lua_check_table(lua_State *L, int index, const char *name)
{
    if (!lua_istable(L, index)) gait_lua_type_error(L, index, name, "a table");
}

void gait_lua_check_function(lua_State *L, int index, const char *name)
{
    if (!lua_isfunction(L, index)) gait_lua_type_error(L, index, name, "a function");
}

/* Reads three numbers, or up to `most`, given in order or by their `parts`' names. */
static void read_parts(lua_State *L, int index, const char *name, const char *expected,
                       const char *const *parts, int most, double *values)
{
    if (!lua_istable(L, index)) gait_lua_type_error(L, index, name, expected);
    int table = gait_push_contents(L, index);
    lua_Unsigned size = lua_rawlen(L, table);
    if (size > (lua_Unsigned)most) {
        gait_lua_error(L, "`%s` must be %s, but has %llu items", name, expected,
                       (unsigned long long)size);
    }
    for (int i = 0; i < most; i++) {
        if (size == 0) lua_pushstring(L, parts[i]);
        int type = size == 0 ? lua_rawget(L, table) : lua_rawgeti(L, table, i + 1);
        if (type == LUA_TNUMBER) {
            values[i] = lua_tonumber(L, -1);
            check_magnitude(L, name, values[i]);
        } else if (i < 3 || type != LUA_TNIL) {
            gait_lua_error(L, "`%s` must be %s, but its %s is %s%s", name, expected, parts[i],
                           type == LUA_TNIL ? "" : "a ", lua_typename(L, type));
        }
    }
    lua_settop(L, table - 1);
}

gait_vec3 gait_lua_check_vec3(lua_State *L, int index, const char *name)
{
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    if (v) {
        check_magnitude(L, name, v->x);
        check_magnitude(L, name, v->y);
        check_magnitude(L, name, v->z);
        return *v;
    }
    static const char *const PARTS[] = {"x", "y", "z"};
    double values[3] = {0};
    read_parts(L, index, name, "a vec3 or {x, y, z}", PARTS, 3, values);
    return v3(values[0], values[1], values[2]);
}

gait_vec3 gait_lua_check_direction(lua_State *L, int index, const char *name)
{
    gait_vec3 v = gait_lua_check_vec3(L, index, name);
    /* A tiny vector's squares would lose their digits. */
    if (v3_length_squared(v) < 0x1p-900) v = v3_scale(v, 0x1p600);
    if (v3_equal(v, GAIT_ZERO)) gait_lua_error(L, "`%s` has no length", name);
    return v3_normalized(v);
}

gait_quat gait_lua_check_rotation(lua_State *L, int index, const char *name)
{
    const gait_quat *q = gait_lua_test(L, index, &gait_lua_quat_type);
    if (q) return *q;
    static const char *const PARTS[] = {"pitch", "yaw", "roll"};
    double angles[3] = {0};
    read_parts(L, index, name, "a quat or {pitch, yaw, roll}", PARTS, 3, angles);
    return gait_quat_euler(angles[0], angles[1], angles[2]);
}

static void read_hex_color(lua_State *L, int index, const char *name, double *values)
{
    const char *text = gait_lua_check_string(L, index, name);
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1] != '\0') {
        gait_lua_error(L, "`%s` must look like \"#ff8800\", not \"%.40s\"", name, text);
    }
    for (size_t i = 0; i < digits / 2; i++) {
        char pair[] = {text[1 + 2 * i], text[2 + 2 * i], '\0'};
        values[i] = (double)strtol(pair, NULL, 16) / 255.0;
    }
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
        read_parts(L, index, name, "{r, g, b} or \"#rrggbb\"", PARTS, 4, values);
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
