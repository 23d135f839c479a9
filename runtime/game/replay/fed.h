/* Playing a recording's inputs under another style, or in another level. */
#ifndef GAIT_GAME_REPLAY_FED_H
#define GAIT_GAME_REPLAY_FED_H

#include "game/replay/replay.h"

/* Takes over `journal`, and runs it up to the first tick. */
bool gait_replay_begin_fed(gait_replay *replay, gait_text journal, gait_error *error);

gait_replay_step gait_replay_tick_fed(gait_replay *replay, gait_error *error);

/* Runs the ticks that lead in to a stretch. */
bool gait_replay_lead_in_fed(gait_replay *replay, gait_error *error);

#endif
