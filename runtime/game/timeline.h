/* A game's recent past. "Tick N" is the state after N ticks and any edits made before the next. */
#ifndef GAIT_GAME_TIMELINE_H
#define GAIT_GAME_TIMELINE_H

#include "game/game.h"

/* History reaches this far back. Past GAIT_HISTORY_BYTES it keeps fewer copies of the state, so
 * that seeking is slower but reaches as far. */
enum { GAIT_HISTORY_SECONDS = 120, GAIT_HISTORY_BYTES = 256 << 20 };

typedef struct {
    uint64_t first, last; /* the ticks that can be reached */
    size_t bytes;         /* the memory that this takes */
    size_t state_bytes;   /* the size of one copy of the present state */
} gait_timeline;

gait_timeline gait_game_timeline(const gait_game *game);

/* Shows the world as it was at `tick`, clamped to the timeline. Later ticks are kept until the game
 * ticks, swaps or respawns. Seeking one tick on costs one tick, so it serves to play a loop. While
 * in the past, tuning and reloads wait for the next resimulation or tick. */
void gait_game_seek(gait_game *game, uint64_t tick);

/* Goes back for good, to the code and parameters of that moment too. */
bool gait_game_rewind(gait_game *game, uint64_t ticks, gait_error *error);

/* Runs everything after `from` again, on the same inputs with today's code and parameters, and
 * returns to the tick on show. Doing it again replaces the last attempt, so edits do not pile up.
 *
 * Only the ticks up to `to` are run at once, and the rest when they are sought; pass UINT64_MAX
 * for all. If a script fails, returns false and stops at the tick before, with the error on show
 * and the later inputs kept for the next attempt. */
bool gait_game_resimulate(gait_game *game, uint64_t from, uint64_t to, gait_error *error);

/* The player after one tick. For a trail, copy a stretch of these before resimulating it. */
typedef struct {
    gait_vec3 position, velocity;
    double time, yaw;
    bool grounded;
    bool took_off, landed;
    bool teleported; /* so no line joins it to the sample before */
} gait_sample;

/* NULL outside the timeline, and for a tick that has not been run again yet. */
const gait_sample *gait_game_sample(const gait_game *game, uint64_t tick);

#endif
