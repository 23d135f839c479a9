/* A short scripted walk, which shows that everything works where there is nobody to play. */
#ifndef GAIT_APP_INPUT_TOUR_H
#define GAIT_APP_INPUT_TOUR_H

#include "game/game.h"

uint64_t gait_tour_frames(void);

/* Works the controls for one frame. */
void gait_tour_play(gait_game *game, uint64_t frame, gait_frame_input *input);

#endif
