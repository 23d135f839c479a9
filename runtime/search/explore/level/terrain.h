/* What a search learns of a level by looking, before it plays: its size, its names, the ground that
 * might be stood on, and the things to aim for. Once finished it never changes. */
#ifndef GAIT_SEARCH_EXPLORE_LEVEL_TERRAIN_H
#define GAIT_SEARCH_EXPLORE_LEVEL_TERRAIN_H

#include "base/memory/pool.h"
#include "search/explore/level/keys.h"
#include "search/explore/map.h"
#include "search/trial/trial.h"

/* A collider to stand on, or a trigger to enter. */
typedef struct {
    gait_collider_id id;
    gait_bounds bounds; /* of its ground, if it has any */
    uint32_t first_ground, ground_count;
    bool trigger, named, moves;
} gait_landmark;

/* All zero has not begun. */
typedef struct {
    double cell_size;
    gait_bounds bounds; /* round the spawn, the solids and the triggers */
    gait_vec3 spawn;
    bool has_platforms;
    bool is_coarse; /* some samples are too far apart to show where the walls are */

    GAIT_ARRAY(const char *) names; /* sorted, each once */
    GAIT_ARRAY(gait_landmark) landmarks;
    GAIT_ARRAY(uint32_t) landmark_of_slot;
    GAIT_ARRAY(gait_explore_ground) ground;
    GAIT_ARRAY(uint32_t) ledges; /* the samples from which it is a step into nothing */
    gait_key_table ground_keys;
    gait_pool strings;

    /* How far the sampling has got. */
    bool begun, finished;
    size_t next_landmark, next_column, next_sample;
    double most_columns; /* for one collider */
} gait_terrain;

/* Goes on for about as long as `ticks` would take, in a trial that is at its start. False if there
 * is no memory. */
bool gait_terrain_survey(gait_terrain *terrain, const gait_trial *trial, uint64_t ticks);

/* GAIT_NO_INDEX if the collider is none. */
uint32_t gait_terrain_landmark(const gait_terrain *terrain, gait_collider_id id);

/* The point within the bounds that is nearest to this one. */
static inline gait_vec3 gait_bounds_nearest(gait_bounds bounds, gait_vec3 point)
{
    return v3_min(v3_max(point, bounds.min), bounds.max);
}

void gait_terrain_free(gait_terrain *terrain);

#endif
