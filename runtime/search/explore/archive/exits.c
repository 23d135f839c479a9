#include "search/explore/archive/exits.h"

/* In cells. */
enum { REACH = 2, HIGHEST = 2 };

/* Most places with no way back are only where an attempt ended, and the first return frees them. */
enum { FAILURES_TO_SUSPECT = 2 };

/* The planner holds up the threads, so it looks at only so much of a region at once. */
enum { MOST_LOOKED_AT = 512 };

/* Whether a cell has a place with a way back, or ground that has not been stood on. */
static bool may_lead_out(const gait_search_archive *archive, uint64_t key, gait_exit *exit)
{
    exit->place = gait_key_find(&archive->keys, key);
    if (exit->place != GAIT_NO_INDEX) {
        exit->position = v3_from_floats(archive->places.items[exit->place].start.position);
        return gait_has_way_back(&archive->returns, exit->place);
    }
    uint32_t sample = gait_key_find(&archive->terrain->ground_keys, key);
    if (sample == GAIT_NO_INDEX || archive->ground_reached.items[sample]) return false;
    exit->position = archive->terrain->ground.items[sample].position;
    return true;
}

bool gait_untried_exit(const gait_search_archive *archive, uint32_t from, gait_exit *exit)
{
    const gait_place *place = &archive->places.items[from];
    double cell = archive->terrain->cell_size, least = HUGE_VAL;
    gait_vec3 at = v3_from_floats(place->start.position);
    uint64_t key = gait_cube_key(GAIT_KEY_GROUND, at, cell);
    for (int y = 0; y <= HIGHEST; y++) {
        for (int z = -REACH; z <= REACH; z++) {
            for (int x = -REACH; x <= REACH; x++) {
                gait_exit other;
                if (!may_lead_out(archive, gait_key_beside(key, x, y, z), &other)) continue;
                other.rise = gait_max((other.position.y - at.y) / cell, 0.0);
                double effort = sqrt(x * x + z * z) + 3.0 * other.rise;
                bool is_for_spreading =
                    other.place == GAIT_NO_INDEX && other.rise <= GAIT_SAME_RISE;
                if (effort >= least || is_for_spreading) continue;
                least = effort;
                *exit = other;
            }
        }
    }
    return least != HUGE_VAL && exit->rise < (double)place->tried_rise - GAIT_SAME_RISE;
}

static bool add_once(gait_key_table *seen, gait_indices *region, uint32_t place)
{
    return gait_key_known(seen, place) ||
           (gait_key_add(seen, place, 0) && gait_array_push(NULL, region, place));
}

bool gait_list_exits(const gait_search_archive *archive, uint32_t stranded, gait_indices *list)
{
    const gait_returns *returns = &archive->returns;
    gait_key_table seen = {0};
    gait_indices region = {0};
    unsigned failures = 0;
    bool ok = add_once(&seen, &region, stranded);
    for (size_t i = 0; ok && i < region.count && region.count < MOST_LOOKED_AT; i++) {
        failures += archive->places.items[region.items[i]].return_jobs;
        uint32_t way = returns->places.items[region.items[i]].ways_in;
        for (; ok && way != GAIT_NO_INDEX; way = returns->ways.items[way].next) {
            uint32_t from = returns->ways.items[way].from;
            ok = gait_has_way_back(returns, from) || add_once(&seen, &region, from);
        }
    }
    for (size_t i = 0; ok && failures >= FAILURES_TO_SUSPECT && i < region.count; i++) {
        if (gait_untried_exit(archive, region.items[i], &(gait_exit){0}))
            ok = gait_array_push(NULL, list, region.items[i]);
    }
    gait_key_table_free(&seen);
    gait_array_free(NULL, &region);
    return ok;
}
