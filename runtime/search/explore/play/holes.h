/* Finds holes that a running player skims over, so that one can be stepped into with care. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_HOLES_H
#define GAIT_SEARCH_EXPLORE_PLAY_HOLES_H

#include "search/explore/play/tracker.h"

/* A bit for each quarter of the player's cell that has no ground below its middle. It gives none
 * unless +Y is up. */
unsigned gait_open_quarters(const gait_tracker *tracker);

/* Looks in those quarters for a narrow opening that the player would fit. If there is one, `middle`
 * gets a point in it, level with the player's feet. */
bool gait_find_hole(const gait_tracker *tracker, unsigned open_quarters, gait_vec3 *middle);

#endif
