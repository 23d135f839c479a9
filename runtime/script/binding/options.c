#include "script/binding/options.h"

#include "script/binding/args.h"
#include "script/binding/read_only.h"

enum { MOST_FIELDS = 63 };

static _Noreturn void refuse_field(lua_State *L, const char *word, const char *const *fields,
                                   const char *const *more)
{
    const char *names[MOST_FIELDS + 1] = {0};
    size_t count = 0;
    while (fields && *fields && count < MOST_FIELDS) names[count++] = *fields++;
    while (more && *more && count < MOST_FIELDS) names[count++] = *more++;
    gait_lua_unknown(L, "field", word, names);
}

bool gait_lua_check_options(lua_State *L, int index, const char *name, const char *const *fields,
                            const char *const *more)
{
    if (lua_isnoneornil(L, index)) return false;
    gait_lua_check_table(L, index, name);
    int table = gait_push_contents(L, index);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            gait_lua_error(L, "`%s` takes named fields, as in { %s = ... }", name,
                           fields && *fields ? *fields : "name");
        }
        const char *word = gait_lua_check_string(L, -2, name);
        if (gait_name_position(word, fields) < 0 && gait_name_position(word, more) < 0)
            refuse_field(L, word, fields, more);
    }
    lua_pop(L, 1);
    return true;
}

int gait_lua_push_option(lua_State *L, int table, const char *name)
{
    luaL_checkstack(L, LUA_MINSTACK / 2, NULL);
    if (!lua_istable(L, table)) {
        lua_pushnil(L);
        return lua_gettop(L);
    }
    int contents = gait_push_contents(L, table);
    lua_pushstring(L, name);
    lua_rawget(L, contents);
    lua_replace(L, contents);
    return contents;
}

bool gait_lua_option(lua_State *L, int table, const char *name)
{
    if (!lua_isnil(L, gait_lua_push_option(L, table, name))) return true;
    lua_pop(L, 1);
    return false;
}

double gait_lua_option_range(lua_State *L, int table, const char *name, double low, double high,
                             double fallback)
{
    if (!gait_lua_option(L, table, name)) return fallback;
    double value = gait_lua_check_range(L, lua_gettop(L), name, low, high);
    lua_pop(L, 1);
    return value;
}

GAIT_DEFINE_OPTIONAL(double, number)
GAIT_DEFINE_OPTIONAL(double, size)
GAIT_DEFINE_OPTIONAL(bool, boolean)
GAIT_DEFINE_OPTIONAL(const char *, string)
