/* The fields of `player` and `input` that a style's `tick` reads from a table; see field_cache.h.
 */
#ifndef GAIT_SIM_LUA_ACTOR_CACHED_FIELDS_H
#define GAIT_SIM_LUA_ACTOR_CACHED_FIELDS_H

#include "sim/actors/actor.h"

/* Call it once, for the world of the state that runs the styles. May raise. */
void gait_lua_cache_actor_fields(lua_State *L, gait_lua_world *world);

#endif
