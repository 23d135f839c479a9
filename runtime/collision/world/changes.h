/* Where obstacles have changed, so that what was gathered elsewhere can be kept. Characters,
 * triggers and decoration are not obstacles here. */
#ifndef GAIT_COLLISION_WORLD_CHANGES_H
#define GAIT_COLLISION_WORLD_CHANGES_H

#include "collision/shapes/bounds.h"

enum { GAIT_CHANGE_CELLS = 32 };

/* A map of the ground that repeats, with the number of each cell's last change. */
typedef struct {
    uint64_t latest; /* note this when gathering */
    uint64_t cells[GAIT_CHANGE_CELLS][GAIT_CHANGE_CELLS];
} gait_changes;

void gait_changes_mark(gait_changes *changes, gait_bounds bounds);
bool gait_changes_search(const gait_changes *changes, const gait_bounds *bounds, uint64_t since);

/* False only if no obstacle has come, gone, moved or changed its traits within `bounds` since
 * `latest` was `since`. A change some metres away may count too. */
static inline bool gait_changed_near(const gait_changes *changes, const gait_bounds *bounds,
                                     uint64_t since)
{
    return changes->latest != since && gait_changes_search(changes, bounds, since);
}

#endif
