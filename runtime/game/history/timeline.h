/* Moving through a game's recent past. "Tick N" is the state after N ticks and any edits made
 * before the next. */
#ifndef GAIT_GAME_HISTORY_TIMELINE_H
#define GAIT_GAME_HISTORY_TIMELINE_H

#include "game/history/history.h"

typedef struct {
    uint64_t first, last; /* the ticks that can be reached */
    size_t bytes;         /* the memory that this takes */
    size_t state_bytes;   /* the size of one copy of the present state */
} gait_timeline;

gait_timeline gait_timeline_of(const gait_history *history);

/* Shows the world as it was at `tick`, clamped to the timeline. Later ticks are kept until the game
 * ticks, swaps or respawns. Seeking one tick on costs one tick, so it serves to play a loop. While
 * in the past, tuning and reloads wait for the next resimulation or tick. */
void gait_timeline_seek(gait_history *history, uint64_t tick);

/* Runs the ticks that a resimulation left for later, so that the journal holds the whole run, and
 * returns to the tick on show. */
void gait_timeline_run_waiting(gait_history *history);

/* Calls `visit` with the run at the tick before the one on show, and returns to that one. The
 * camera and any error on show stay as they are. False if history does not reach it. */
bool gait_timeline_visit_tick_before(gait_history *history,
                                     void (*visit)(void *user, const gait_run *run), void *user);

/* What the camera was given next, after the moment on show; failing that, what was held then. */
gait_look gait_timeline_next_look(gait_history *history);

/* Goes back for good, to the code and parameters of that moment too. */
bool gait_timeline_rewind(gait_history *history, uint64_t ticks, gait_error *error);

/* Runs everything after `from` again, on the same inputs with the latest code and parameters, and
 * returns to the tick on show. Doing it again replaces the last attempt, so edits do not pile up.
 *
 * If the camera has been tuned or edited, it is run on the same look input to give each tick its
 * yaw and pitch anew.
 *
 * Only the ticks up to `to` are run at once, and the rest when they are sought; pass UINT64_MAX
 * for all. If a script fails, returns false and stops at the tick before, with the error on show
 * and the later inputs kept for the next attempt. */
bool gait_timeline_resimulate(gait_history *history, uint64_t from, uint64_t to, gait_error *error);

/* The same, with a press moved first. Check the move with gait_press_check, and let `from` be no
 * later than gait_press_move_start. If a script fails, the press stays moved. */
bool gait_timeline_move_press(gait_history *history, gait_press_move move, uint64_t from,
                              uint64_t to, gait_error *error);

#endif
