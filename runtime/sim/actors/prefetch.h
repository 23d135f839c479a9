/* In a crowd, an actor's memory has left the processor's cache by its next tick, and Lua
 * would wait for it a line at a time. So it is asked for while earlier actors run. */
#ifndef GAIT_SIM_ACTORS_PREFETCH_H
#define GAIT_SIM_ACTORS_PREFETCH_H

#include "sim/actors/actor.h"

/* Call it before each actor's tick, with the place in the list of the one after. */
void gait_actors_prefetch(const gait_actors *actors, lua_State *L, size_t next);

#endif
