/* Keeping a recording's file up with the journal. All of these do nothing if there is none. */
#ifndef GAIT_GAME_RECORDING_RECORDER_H
#define GAIT_GAME_RECORDING_RECORDER_H

#include "game/state.h"

void gait_recorder_flush(gait_game *game);

/* These flush when it is time to: by the game's clock, and for a paused game by the real one. */
void gait_recorder_after_tick(gait_game *game);
void gait_recorder_poll(gait_game *game, double clock);

#endif
