/* A moment to come back to, however the game goes on from it. */
#ifndef GAIT_GAME_HISTORY_SNAPSHOT_H
#define GAIT_GAME_HISTORY_SNAPSHOT_H

#include "game/history/history.h"

typedef struct gait_game_snapshot gait_game_snapshot;

/* Of the moment on show. NULL on failure. */
gait_game_snapshot *gait_game_snapshot_take(gait_history *history, gait_error *error);

/* As a rewind does, but to any snapshot, which must be of this game, and with the camera as it was.
 * The run that led there is then the game's own, to rewind in and to save. */
bool gait_game_snapshot_restore(gait_history *history, const gait_game_snapshot *snapshot,
                                gait_error *error);

/* `history` is NULL once the game has been destroyed. Accepts a NULL snapshot. */
void gait_game_snapshot_free(gait_history *history, gait_game_snapshot *snapshot);

#endif
