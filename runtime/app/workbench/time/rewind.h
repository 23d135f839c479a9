/* Rewind and edit: a stretch of the past, its path as it was played, and its path after edits. */
#ifndef GAIT_APP_WORKBENCH_TIME_REWIND_H
#define GAIT_APP_WORKBENCH_TIME_REWIND_H

#include "game/analysis/pin.h"
#include "game/game.h"

/* All zero is ready. */
typedef struct {
    uint64_t from, to;
    gait_pin played;      /* all of history, as it was at the pause */
    gait_pin before, now; /* the stretch: of that, and after the latest edit */
    bool edited, stale;
    bool moved;  /* the stretch has, since its trails were taken */
    bool failed; /* a script's error cut the new trail short */
    gait_problem failure;
    double unfinished; /* seconds until the ticks after the stretch are run too, or 0 */
} gait_rewind;

/* At a pause: keeps the path so far, and chooses the last few seconds of movement. */
void gait_rewind_begin(gait_rewind *rewind, gait_game *game);

/* Adds ticks that have run since, by single steps. */
void gait_rewind_extend(gait_rewind *rewind, gait_game *game);

void gait_rewind_choose(gait_rewind *rewind, uint64_t from, uint64_t to);

/* The code or a parameter has changed. */
void gait_rewind_note_edit(gait_rewind *rewind);

/* Runs the stretch again if anything has changed. A script's error is no failure here: it is kept
 * in `failure`, since the game forgets it at the next seek. */
bool gait_rewind_update(gait_rewind *rewind, gait_game *game, gait_error *error);

/* The same with a press moved, after making the stretch cover it. */
bool gait_rewind_move_press(gait_rewind *rewind, gait_game *game, gait_press_move move,
                            gait_error *error);

/* Once edits have rested, runs the ticks after the stretch, to fill in the timeline. */
void gait_rewind_finish(gait_rewind *rewind, gait_game *game, double dt);

/* The last tick of the stretch that can be played. */
uint64_t gait_rewind_end(const gait_rewind *rewind);

void gait_rewind_free(gait_rewind *rewind);

#endif
