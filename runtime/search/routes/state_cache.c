#include "search/routes/state_cache.h"

#include <stdlib.h>

static gait_cached_state **bucket_of(gait_state_cache *cache, uint64_t leg)
{
    return &cache->buckets[leg % GAIT_STATE_CACHE_BUCKETS];
}

static void unlink_by_age(gait_state_cache *cache, const gait_cached_state *state)
{
    *(state->older ? &state->older->newer : &cache->oldest) = state->newer;
    *(state->newer ? &state->newer->older : &cache->newest) = state->older;
}

static void link_as_newest(gait_state_cache *cache, gait_cached_state *state)
{
    state->older = cache->newest;
    state->newer = NULL;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = state;
    cache->newest = state;
}

static void drop_oldest(gait_state_cache *cache)
{
    gait_cached_state *state = cache->oldest, **link = bucket_of(cache, state->leg);
    while (*link != state) link = &(*link)->next;
    *link = state->next;
    cache->oldest = state->newer;
    *(state->newer ? &state->newer->older : &cache->newest) = NULL;
    cache->bytes -= sizeof *state + state->size;
    free(state);
}

static gait_cached_state *latest_on_leg(const gait_state_cache *cache, gait_route_point point)
{
    uint64_t leg = point.leg->number;
    gait_cached_state *best = NULL, *state = cache->buckets[leg % GAIT_STATE_CACHE_BUCKETS];
    for (; state; state = state->next) {
        if (state->leg != leg || state->ticks > point.ticks) continue;
        if (!best || state->ticks > best->ticks) best = state;
    }
    return best;
}

const gait_cached_state *gait_state_cache_find(gait_state_cache *cache, gait_route_point point)
{
    gait_cached_state *state = latest_on_leg(cache, point);
    if (!state) return NULL;
    unlink_by_age(cache, state);
    link_as_newest(cache, state);
    return state;
}

uint32_t gait_state_cache_distance(const gait_state_cache *cache, gait_route_point point,
                                   uint32_t most)
{
    uint32_t distance = 0;
    for (; point.leg && distance < most; point = point.leg->from) {
        const gait_cached_state *state = latest_on_leg(cache, point);
        if (state) return distance + point.ticks - state->ticks;
        distance += point.ticks;
    }
    return distance;
}

gait_cached_state *gait_state_cache_add(gait_state_cache *cache, uint64_t leg, uint32_t ticks,
                                        size_t size)
{
    while (cache->oldest && cache->bytes + size > cache->limit) drop_oldest(cache);
    gait_cached_state *state = malloc(sizeof *state + size), **bucket = bucket_of(cache, leg);
    if (!state) return NULL;
    state->leg = leg;
    state->ticks = ticks;
    state->size = size;
    state->next = *bucket;
    *bucket = state;
    link_as_newest(cache, state);
    cache->bytes += sizeof *state + size;
    return state;
}

void gait_state_cache_free(gait_state_cache *cache)
{
    for (gait_cached_state *state = cache->oldest, *newer; state; state = newer) {
        newer = state->newer;
        *bucket_of(cache, state->leg) = NULL;
        free(state);
    }
    cache->oldest = cache->newest = NULL;
    cache->bytes = 0;
}
