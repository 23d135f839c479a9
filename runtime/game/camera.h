/* Which camera a game has: the one that was asked for by name, or else its style's. */
#ifndef GAIT_GAME_CAMERA_H
#define GAIT_GAME_CAMERA_H

#include "game/desc.h"

/* Loads the camera at `path`, or if that is NULL the one that the game should have now: unless it
 * has it already, with the latest code and its style's camera_params. On failure changes nothing.
 */
bool gait_game_update_camera(gait_game *game, const char *path, gait_error *error);

/* True if the camera is not the one that the style asks for. */
bool gait_game_has_guest_camera(gait_game *game);

#endif
