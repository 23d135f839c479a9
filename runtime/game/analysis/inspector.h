/* `player.state` at the tick on show, line by line, with what changed since the tick before. */
#ifndef GAIT_GAME_ANALYSIS_INSPECTOR_H
#define GAIT_GAME_ANALYSIS_INSPECTOR_H

#include "game/analysis/state_tree.h"
#include "game/history/history.h"

typedef struct {
    int depth;
    uint64_t id; /* a hash of the keys that lead to it */
    /* Either may be NULL: for an entry that this tick removed, or that was not there before. */
    const gait_state_node *now, *before;
    bool changed; /* for a table, anything within it */
} gait_state_row;

/* All zero is ready. */
typedef struct {
    GAIT_ARRAY(gait_state_row) rows; /* each table is followed by what it holds */
    gait_state_tree now, before;
    uint64_t version; /* of the simulation, when it was read */
    bool has_read, exact;
} gait_inspector;

/* Costs nothing if the game is as it was. To be `exact` it runs history up to the tick before, and
 * back, which costs as much as a seek; otherwise it compares with what it read last. */
void gait_inspector_update(gait_inspector *inspector, gait_history *history, bool exact);

void gait_inspector_free(gait_inspector *inspector);

#endif
