#include "script/binding/args.h"

#include "script/binding/read_only.h"
#include <string.h>

void gait_lua_refuse_number(lua_State *L, const char *name, double value)
{
    if (isfinite(value)) {
        gait_lua_error(L, "`%s` is too large: %g is past the limit of %g", name, value,
                       GAIT_LUA_NUMBER_LIMIT);
    }
    gait_lua_error(L, "`%s` must be finite, not %s", name, isnan(value) ? "NaN" : "infinity");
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

const char *gait_lua_check_string(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TSTRING) gait_lua_type_error(L, index, name, "a string");
    size_t size = 0;
    const char *string = lua_tolstring(L, index, &size);
    if (strlen(string) != size) gait_lua_error(L, "`%s` must not hold a zero byte", name);
    return string;
}

int gait_name_position(const char *word, const char *const *names)
{
    for (int i = 0; names && names[i]; i++) {
        if (word[0] == names[i][0] && strcmp(word, names[i]) == 0) return i;
    }
    return -1;
}

int gait_lua_check_choice(lua_State *L, int index, const char *name, const char *const *choices)
{
    const char *word = gait_lua_check_string(L, index, name);
    int position = gait_name_position(word, choices);
    if (position < 0) gait_lua_unknown(L, name, word, choices);
    return position;
}

void gait_lua_check_table(lua_State *L, int index, const char *name)
{
    if (!lua_istable(L, index)) gait_lua_type_error(L, index, name, "a table");
}

void gait_lua_check_function(lua_State *L, int index, const char *name)
{
    if (!lua_isfunction(L, index)) gait_lua_type_error(L, index, name, "a function");
}

void gait_lua_read_parts(lua_State *L, int index, const char *name, const char *expected,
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
            gait_lua_check_magnitude(L, name, values[i]);
        } else if (i < 3 || type != LUA_TNIL) {
            gait_lua_error(L, "`%s` must be %s, but its %s is %s%s", name, expected, parts[i],
                           type == LUA_TNIL ? "" : "a ", lua_typename(L, type));
        }
    }
    lua_settop(L, table - 1);
}
