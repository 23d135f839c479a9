/* One simulation's saved states, by their points in a tree of routes. When it is full, those that
 * were used longest ago go. */
#ifndef GAIT_SEARCH_ROUTES_STATE_CACHE_H
#define GAIT_SEARCH_ROUTES_STATE_CACHE_H

#include "search/routes/tree.h"

typedef struct gait_cached_state {
    uint64_t leg; /* its number */
    uint32_t ticks;
    struct gait_cached_state *next, *older, *newer;
    size_t size;
    char bytes[];
} gait_cached_state;

enum { GAIT_STATE_CACHE_BUCKETS = 16381 };

/* With only `limit` set, it is empty. */
typedef struct {
    size_t limit, bytes;
    gait_cached_state *oldest, *newest;
    gait_cached_state *buckets[GAIT_STATE_CACHE_BUCKETS];
} gait_state_cache;

/* The latest on that point's leg that is not past it, or NULL. It lasts until the next is added. */
const gait_cached_state *gait_state_cache_find(gait_state_cache *cache, gait_route_point point);

/* The ticks to replay to that point from the nearest state. It stops counting at `most`. */
uint32_t gait_state_cache_distance(const gait_state_cache *cache, gait_route_point point,
                                   uint32_t most);

/* A state for the caller to fill, even if it alone is over the limit. It takes the leg's number,
 * since a leg that is still being played is not yet in the tree. NULL if there is no memory. */
gait_cached_state *gait_state_cache_add(gait_state_cache *cache, uint64_t leg, uint32_t ticks,
                                        size_t size);

void gait_state_cache_free(gait_state_cache *cache);

#endif
