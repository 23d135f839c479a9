/* vec3: immutable, and the hottest thing that scripts touch. */
#ifndef GAIT_SCRIPT_VALUES_VEC3_H
#define GAIT_SCRIPT_VALUES_VEC3_H

#include "base/math/vec3.h"
#include "base/memory/bytes.h"
#include "script/binding/object.h"

/* Its objects are a gait_vec3. */
extern const gait_lua_type gait_lua_vec3_type;

/* Sets the global `vec3`. */
void gait_open_vec3(lua_State *L);

/* Nearly every `up` and ground normal is this one, so it is made once, in GAIT_SLOT_UP. */
static inline bool gait_vec3_is_up(gait_vec3 v)
{
    return v.y == 1.0 && (gait_double_to_bits(v.x) | gait_double_to_bits(v.z)) == 0;
}

void gait_lua_push_vec3(lua_State *L, gait_vec3 v);

/* A vec3, {1, 2, 3} or {x = 1, y = 2, z = 3}. */
gait_vec3 gait_lua_check_vec3(lua_State *L, int index, const char *name);

gait_vec3 gait_lua_opt_vec3(lua_State *L, int index, const char *name, gait_vec3 fallback);
gait_vec3 gait_lua_option_vec3(lua_State *L, int table, const char *name, gait_vec3 fallback);

/* The same, scaled to unit length. One of no length is an error. */
gait_vec3 gait_lua_check_direction(lua_State *L, int index, const char *name);

#endif
