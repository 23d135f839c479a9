/* Giving Lua a type's objects: quick fields and methods, and a helpful error for any other name.
 * Make every userdata through gait_lua_new. */
#ifndef GAIT_SCRIPT_BINDING_TYPE_H
#define GAIT_SCRIPT_BINDING_TYPE_H

#include "script/binding/object.h"

/* A field or method looked up lately. Its name is a string that the type's members keep alive. */
typedef struct {
    const void *name;
    const gait_lua_type *type;
    lua_CFunction method, get;
} gait_known_member;

enum { GAIT_KNOWN_MEMBER_BITS = 8 };

/* Each state has one. All zero is empty. */
typedef struct gait_member_cache {
    gait_known_member known[1 << GAIT_KNOWN_MEMBER_BITS];
} gait_member_cache;

/* Call it for each type when opening a state, so that its members can be listed. */
void gait_lua_register(lua_State *L, const gait_lua_type *type);

/* Pushes the type's metatable. */
void gait_push_metatable(lua_State *L, const gait_lua_type *type);

/* Every type's __index. Its upvalues are { name = method or gait_lua_field }, and the type's own
 * __index or nil. */
int gait_lua_get_member(lua_State *L);
enum { GAIT_INDEX_MEMBERS = 1, GAIT_INDEX_FALLBACK, GAIT_INDEX_UPVALUES = GAIT_INDEX_FALLBACK };

/* Pushes a new object of `size` zeroed bytes, aligned to 8. */
void *gait_lua_new(lua_State *L, const gait_lua_type *type, size_t size);

/* Sets functions in the global table at `path`, such as "gait" or "gait.draw", making it if need
 * be. Errors will call them by that name. */
void gait_lua_set_functions(lua_State *L, const char *path, const luaL_Reg *functions);

/* Pushes { [class_name] = { [member] = "method" | "field" | "read-only field" } }, without
 * inherited members, for the types registered so far. */
void gait_lua_push_members(lua_State *L);

#endif
