/* The actor that a binding is called on. */
#ifndef GAIT_SIM_LUA_ACTOR_SELF_H
#define GAIT_SIM_LUA_ACTOR_SELF_H

#include "sim/actors/actor.h"

typedef struct {
    const gait_lua_world *world;
    gait_actors *actors;
    gait_actor *actor;
} gait_lua_actor;

/* Raises if the handle's character has been destroyed. */
gait_lua_actor gait_lua_actor_of(lua_State *L, const gait_lua_collider *handle);

/* Call it before a change that may run scripts. It raises in frame code. For a trusted script it
 * makes the running call in the simulation instead, pushes its result, and returns true. */
bool gait_lua_forwarded(lua_State *L, const gait_lua_world *world, const char *member,
                        bool is_field);

#endif
