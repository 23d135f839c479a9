/* Choosing where to walk next, to cover ground that is new. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_SPREAD_H
#define GAIT_SEARCH_EXPLORE_PLAY_SPREAD_H

#include "search/explore/play/steering.h"

/* Where the player has stood: in the search so far, and in this job. */
typedef struct {
    const gait_key_table *known, *seen;
} gait_visited_cells;

/* The key of the cube beside one, so many quarter turns to the left of -Z. */
uint64_t gait_key_at_side(uint64_t key, unsigned quarter);

/* A bit for each quarter turn at which the table has no cell, level or a step up or down. */
unsigned gait_unknown_sides(const gait_key_table *table, uint64_t key);

/* The same bits, for the cells beside the player's that a wall keeps it out of. */
unsigned gait_walled_sides(const gait_tracker *tracker);

/* Keeps `heading` if new ground lies just ahead, or else turns it toward the most. False if there
 * is none in sight. */
bool gait_spread_heading(const gait_tracker *tracker, gait_visited_cells visited, bool is_blocked,
                         double *heading);

#endif
