/* Takes a tracker to any point in a tree of routes: it restores the nearest state that it has saved
 * on the way there, and replays the rest. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_REWINDER_H
#define GAIT_SEARCH_EXPLORE_PLAY_REWINDER_H

#include "search/explore/play/tracker.h"
#include "search/routes/state_cache.h"

/* A save costs as much as ten to twenty ticks. */
enum { GAIT_TICKS_BETWEEN_SAVES = 200 };

/* Set `tracker` and `cache.limit`, and leave the rest zero. */
typedef struct {
    gait_tracker *tracker;
    gait_state_cache cache;
    GAIT_ARRAY(gait_route_point) ahead; /* where to leave each leg; the next is the last */
    gait_route_point at;
    gait_route_reader reader;
    uint32_t unsaved; /* ticks */
    gait_text difference;
} gait_rewinder;

/* These two are false if there is no memory, or a tick that once ran well now fails. */
bool gait_rewinder_aim(gait_rewinder *rewinder, gait_route_point point, gait_error *error);
bool gait_rewinder_tick(gait_rewinder *rewinder, gait_error *error);

/* Saves the tracker's state as the one that is so far along a leg. False if there is no memory. */
bool gait_rewinder_save(gait_rewinder *rewinder, uint64_t leg, uint32_t ticks, gait_error *error);

static inline bool gait_rewinder_is_there(const gait_rewinder *rewinder)
{
    return rewinder->ahead.count == 0;
}

void gait_rewinder_free(gait_rewinder *rewinder);

#endif
