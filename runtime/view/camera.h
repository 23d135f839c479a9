/* The camera's script, which runs in the view state. */
#ifndef GAIT_VIEW_CAMERA_H
#define GAIT_VIEW_CAMERA_H

#include "game/state.h"

/* Loads the camera at `path`, or if that is NULL the one that the game should have now: unless it
 * has it already, with today's code and its style's camera_params. On failure changes nothing. */
bool gait_camera_update(gait_game *game, const char *path, gait_error *error);

/* Gives it today's tuned values. */
bool gait_camera_tune(gait_game *game, gait_error *error);

void gait_camera_free(gait_frame_state *frame);

/* Makes frame code load its copies of styles and animators again. In frame.c. */
void gait_frame_forget_twins(gait_game *game);

/* Pushes, in the view state, a read-only copy of an actor's `state`. Raises. In frame.c. */
void gait_frame_push_state(gait_game *game, lua_State *L, const gait_actor *actor);

#endif
