/* Casts, overlaps and checks. */
#ifndef GAIT_SIM_LUA_WORLD_QUERY_H
#define GAIT_SIM_LUA_WORLD_QUERY_H

#include "sim/handles/handles.h"

extern const gait_lua_members gait_lua_query_members;

/* A cast for a binding, charged for and logged. A shape of no size is a ray, and one of no length a
 * sphere. */
bool gait_lua_cast(lua_State *L, const gait_lua_world *world, gait_capsule shape,
                   gait_vec3 direction, double distance, const gait_filter *filter, gait_hit *hit);

/* The same for whether anything touches a box. */
bool gait_lua_box_touches(lua_State *L, const gait_lua_world *world, gait_box box,
                          const gait_filter *filter);

#endif
