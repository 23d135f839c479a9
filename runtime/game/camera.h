/* Which camera a game has: the one that was asked for by name, or else its style's. */
#ifndef GAIT_GAME_CAMERA_H
#define GAIT_GAME_CAMERA_H

#include "game/desc.h"
#include "game/journal/record.h"

/* Loads the camera at `path`, or if that is NULL the one that the game should have now: unless it
 * has it already, with the latest code and its style's camera_params. On failure changes nothing.
 */
bool gait_game_update_camera(gait_game *game, const char *path, gait_error *error);

/* True if the camera is not the one that the style asks for. */
bool gait_game_has_guest_camera(gait_game *game);

/* A gait_look_track's `prepare_camera`. A camera that does not load is shown as a problem. */
bool gait_game_prepare_camera(void *game, gait_look *look);

/* Notes which camera has been chosen, if that has changed, for a replay to use. */
void gait_game_journal_camera(gait_game *game);

#endif
