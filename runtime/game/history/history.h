/* Keyframes, which are copies of the arena, and the journal between them: together they reach any
 * recent tick. */
#ifndef GAIT_GAME_HISTORY_HISTORY_H
#define GAIT_GAME_HISTORY_HISTORY_H

#include "game/state.h"

/* Takes the first keyframe, of a game that has not begun. */
bool gait_history_start(gait_game *game, gait_error *error);
void gait_history_free(gait_history *history);

/* Call these with the simulation just past the tick, or the edit, at the furthest it has been. */
bool gait_history_keyframe_due(const gait_game *game);
void gait_history_after_tick(gait_game *game);
void gait_history_after_edit(gait_game *game);

/* Takes a keyframe straight after a tick that is likely to be gone back to. */
void gait_history_pin(gait_game *game);

/* Forgets all that comes after where the simulation stands, but for any `redo`. */
void gait_history_cut(gait_game *game);

/* The rest are in timeline.c. */

bool gait_history_is_past(const gait_game *game);

/* Makes the moment on show the present, with today's code and tuning. */
void gait_history_resume(gait_game *game);

/* Undoes whatever has been journalled or half run since `offset`, which was the journal's end. */
void gait_history_take_back(gait_game *game, uint64_t offset);

/* Returns to the last tick that ran well, after a replay has failed part way through a record. */
void gait_history_recover(gait_game *game);

/* Runs the record at the cursor, and gives it. */
bool gait_history_follow(gait_game *game, gait_record *record, gait_error *error);

/* Points the view the way that the simulation has left the player looking. */
void gait_history_turn_view(gait_game *game);

#endif
