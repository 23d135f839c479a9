/* Where the simulation calls the runners of moves and camera parts, which are in scripts/lib. All
 * of these raise. */
#ifndef GAIT_SIM_SCRIPTS_MOVES_H
#define GAIT_SIM_SCRIPTS_MOVES_H

#include "sim/scripts/context.h"

/* Sets a style up for the moves that it lists, if any. Its table and its `require` are on top. */
void gait_moves_install(lua_State *L, const char *path);

/* The same for a camera and its parts. */
void gait_camera_parts_install(lua_State *L, const char *path);

/* True if the player whose state has this reference is in a move, or not yet upright after one. */
bool gait_moves_in_progress(lua_State *L, int state);

/* The like, asked from outside: it allocates nothing in `L`, and never raises. */
bool gait_moves_may_be_running(lua_State *L, int state);

/* Pushes a function of lib.moves, as the style with this reference to its `require` has it. */
void gait_moves_push_function(lua_State *L, int require, const char *name);

#endif
