/* A game's drawn frames: running its frame code, and what there is to show. */
#ifndef GAIT_GAME_FRAME_H
#define GAIT_GAME_FRAME_H

#include "game/desc.h"
#include "view/figure.h"
#include "view/viewer.h"

/* Runs the camera and `style.frame`. `blend` goes from 0, the tick before, to 1, the latest. */
void gait_game_frame(gait_game *game, const gait_frame_input *input, double dt, double blend);

/* The player is figure 0, and actors follow. Each is blended as in the last frame, and its model
 * is an absolute path that its style may read. */
size_t gait_game_figure_count(const gait_game *game);
gait_figure gait_game_figure(gait_game *game, size_t index);

/* False if the figure's animator failed, which shows like a camera's error. */
bool gait_game_animate(gait_game *game, size_t figure, double dt, const gait_rig_access *rig);

/* Those of ticks, and then of frames. Fills at most `capacity`, and returns how many. */
size_t gait_game_watches(const gait_game *game, gait_reading *readings, size_t capacity);

#endif
