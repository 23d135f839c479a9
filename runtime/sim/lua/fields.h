/* Filling a new table, which is on top of the stack. */
#ifndef GAIT_SIM_LUA_FIELDS_H
#define GAIT_SIM_LUA_FIELDS_H

#include "script/script.h"

static inline void gait_lua_put_string(lua_State *L, const char *name, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_lua_put_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_lua_put_boolean(lua_State *L, const char *name, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_lua_put_vec3(lua_State *L, const char *name, gait_vec3 value)
{
    gait_lua_push_vec3(L, value);
    lua_setfield(L, -2, name);
}

/* Pops a value onto the end of the list below it. */
static inline void gait_lua_append(lua_State *L)
{
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

#endif
