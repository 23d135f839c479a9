/* Playing a recording as it was made, and noticing where that goes otherwise. */
#ifndef GAIT_GAME_REPLAY_EXACT_H
#define GAIT_GAME_REPLAY_EXACT_H

#include "game/replay/replay.h"

/* Takes over `journal`, and runs it up to the first tick. */
bool gait_replay_begin_exact(gait_replay *replay, gait_text journal, gait_error *error);

gait_replay_step gait_replay_tick_exact(gait_replay *replay, gait_error *error);

/* Runs the ticks that lead in to a stretch. */
bool gait_replay_lead_in_exact(gait_replay *replay, gait_error *error);

#endif
