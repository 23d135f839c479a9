/* The journal and the trail that lead to a snapshot. Snapshots of one game share what they have in
 * common, as a tree of segments that never change, so taking one costs only what is new. */
#ifndef GAIT_GAME_HISTORY_SEGMENTS_H
#define GAIT_GAME_HISTORY_SEGMENTS_H

#include "game/history/trail.h"
#include "game/journal/journal.h"

/* A journal up to `end`. All zero is an empty one. Each is a share in its segments. */
typedef struct {
    struct gait_segment *last;
    uint64_t end;
} gait_branch;

/* `known` is the branch that the journal was last made equal to, and afterwards is this one. */
typedef struct {
    gait_journal *journal;
    gait_trail *trail;
    gait_branch *known;
} gait_branch_source;

/* Takes the journal up to `end`, which is just after `tick` or its edits. */
bool gait_branch_take(gait_branch *branch, gait_branch_source source, uint64_t end, uint64_t tick,
                      gait_error *error);

/* Makes the journal and the trail those of the branch, which ends at `tick`. `common` gets the
 * offset up to which the journal stayed as it was. On failure changes nothing. */
bool gait_branch_restore(const gait_branch *branch, gait_branch_source source, uint64_t tick,
                         uint64_t *common, gait_error *error);

void gait_branch_free(gait_branch *branch);

#endif
