#include "script/binding/names.h"

#include "script/binding/object.h"
#include <string.h>

bool gait_is_built_in(lua_State *L, int index)
{
    if (!lua_iscfunction(L, index)) return false;
    if (!lua_getupvalue(L, index, 1)) return true;
    lua_pop(L, 1);
    return false;
}

void gait_name_function(lua_State *L, const char *owner, const char *joint, const char *name)
{
    lua_CFunction function = lua_tocfunction(L, -1);
    gait_push_slot(L, GAIT_SLOT_NAMES);
    lua_pushcfunction(L, function);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        lua_pushcfunction(L, function);
        lua_pushfstring(L, "%s%s%s", owner, joint, name);
        lua_rawset(L, -4);
    }
    lua_pop(L, 2);
}

void gait_name_accessor(lua_State *L, lua_CFunction accessor)
{
    gait_push_slot(L, GAIT_SLOT_NAMES);
    lua_pushcfunction(L, accessor);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/* Pushes a name, true for an accessor, or nil, over one other value. Returns its type. */
static int look_up(lua_State *L, lua_CFunction function)
{
    gait_push_slot(L, GAIT_SLOT_NAMES);
    lua_pushcfunction(L, function);
    return lua_rawget(L, -2);
}

const char *gait_function_name(lua_State *L, int index)
{
    bool is_named = look_up(L, lua_tocfunction(L, index)) == LUA_TSTRING;
    const char *name = is_named ? lua_tostring(L, -1) : "";
    lua_pop(L, 2);
    return name;
}

const char *gait_push_running_name(lua_State *L)
{
    lua_Debug frame;
    if (!lua_getstack(L, 0, &frame)) return lua_pushliteral(L, "");
    lua_getinfo(L, "nf", &frame);
    const char *name = gait_function_name(L, -1);
    bool is_accessor = look_up(L, lua_tocfunction(L, -1)) == LUA_TBOOLEAN;
    lua_pop(L, 3);
    const gait_lua_type *type = gait_lua_type_of(L, 1);
    if (is_accessor && type && lua_type(L, 2) == LUA_TSTRING) {
        return lua_pushfstring(L, "%s.%s", type->name, lua_tostring(L, 2));
    }
    if (!*name && frame.name && strcmp(frame.namewhat, "metamethod") != 0) name = frame.name;
    return lua_pushstring(L, name);
}
