/* Delivering a scene's events to scripts. */
#ifndef GAIT_SIM_HANDLES_EVENTS_H
#define GAIT_SIM_HANDLES_EVENTS_H

#include "sim/handles/handles.h"

/* Gets an event that a character's style asks for, with the two arguments of its callback on top
 * of the stack. It may raise, and what it leaves on the stack is dropped. */
typedef void gait_actor_listener(lua_State *L, const gait_lua_world *world,
                                 const gait_event *event);

/* In the owning state: finds the events since the last call, and runs their callbacks. May raise.
 * `listener` is NULL for a standalone world. */
void gait_lua_deliver_events(lua_State *L, const gait_scene *scene, gait_actor_listener *listener);

#endif
