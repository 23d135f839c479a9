/* Rewind and edit: a stretch of the past, its path as it was played, and its path after edits. */
#ifndef GAIT_APP_WORKBENCH_REWIND_H
#define GAIT_APP_WORKBENCH_REWIND_H

#include "game/game.h"
#include "render/draw/wire_shapes.h"

/* All zero is ready. */
typedef struct {
    uint64_t from, to;
    uint64_t first;                      /* the tick of played.items[0] */
    GAIT_ARRAY(gait_trail_point) played; /* all of history, as it was at the pause */
    GAIT_ARRAY(gait_trail_point) redone; /* the stretch, after the latest edit */
    bool edited, stale;
    bool failed; /* a script's error cut the redone stretch short */
    gait_problem failure;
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

/* The last tick of the stretch that can be played. */
uint64_t gait_rewind_end(const gait_rewind *rewind);

/* Returns how many: the old trail, and after an edit the new. */
size_t gait_rewind_trails(const gait_rewind *rewind, gait_draw_trail trails[2]);

void gait_rewind_free(gait_rewind *rewind);

#endif
