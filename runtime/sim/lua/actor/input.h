/* The `input` that ticks and frames get, and the tables that scripts give as input. */
#ifndef GAIT_SIM_LUA_ACTOR_INPUT_H
#define GAIT_SIM_LUA_ACTOR_INPUT_H

#include "script/script.h"
#include "sim/scripts/actions.h"

/* Its object is a gait_script_input. */
extern const gait_lua_type gait_lua_input_type;

/* Reads { move_y = 1, yaw = 90, jump = true }, or nil, which may name the actions in `known`. What
 * it leaves out is released, but for the yaw and pitch. */
void gait_lua_read_input(lua_State *L, int index, const gait_action_names *actions,
                         gait_actions known, gait_input *input);

/* The same for a frame's, whose axes are those of the mouse. */
gait_frame_input gait_lua_check_frame_input(lua_State *L, int index,
                                            const gait_action_names *actions, gait_actions known);

#endif
