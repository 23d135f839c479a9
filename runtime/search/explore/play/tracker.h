/* A trial, and what its player is seen to do: stand, rest, touch things and fall. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_TRACKER_H
#define GAIT_SEARCH_EXPLORE_PLAY_TRACKER_H

#include "search/explore/level/terrain.h"
#include "search/routes/route.h"

/* In cells: a player that keeps this near to a point has not moved. */
#define GAIT_STILL_WITHIN 0.3

/* What is remembered from tick to tick. Save and restore it with the simulation. */
typedef struct {
    gait_vec3 position, velocity;
    gait_route_step step; /* of the last tick */
    bool standing, aloft;
    gait_collider_id ground;
    gait_vec3 normal;

    uint64_t place;  /* the key of where it last stood or rested, or 0 since it spawned */
    gait_vec3 stood; /* where that was */
    uint32_t air_ticks, slow_ticks;
    uint32_t presses; /* since then */

    gait_vec3 edge;      /* the last ground that it was above */
    gait_vec3 past_edge; /* where it first had none below, after that */
    gait_vec3 probed;
    bool over_nothing;
    bool meant; /* a fall now would be */

    gait_vec3 anchor; /* it has been near this for `still_ticks` */
    uint32_t still_ticks;
    uint32_t outside_ticks;

    uint64_t triggers; /* a bit, by hash, for each that has been set off */
    uint64_t spawns;
} gait_tracking;

typedef enum {
    GAIT_TICK_PLAYED,
    GAIT_TICK_FELL,      /* out of the level */
    GAIT_TICK_SENT_BACK, /* by a script, or by a fall that is meant */
    GAIT_TICK_FAILED,    /* the simulation must be restored */
} gait_tick_outcome;

typedef struct {
    gait_trial *trial;
    const gait_terrain *terrain;
    double rate;
    gait_tracking now;
    gait_tracking before_respawn; /* after a tick that ended in a fall or a respawn */
    gait_error failure;

    /* If set, told in each tick of the triggers that the player is in, and of its ground. */
    void (*touch)(void *user, gait_collider_id id, const char *name);
    void *user;

    bool below_kill; /* in the tick under way */
} gait_tracker;

/* The tracker must not move afterwards. It borrows both. */
void gait_tracker_attach(gait_tracker *tracker, gait_trial *trial, const gait_terrain *terrain);

void gait_tracker_restart(gait_tracker *tracker);

gait_tick_outcome gait_tracker_tick(gait_tracker *tracker, gait_route_step step);

/* At least one. */
static inline uint32_t gait_tracker_ticks(const gait_tracker *tracker, double seconds)
{
    return (uint32_t)gait_max(seconds * tracker->rate + 0.5, 1.0);
}

/* A ray that meets only what would stop the player. */
bool gait_tracker_ray(const gait_tracker *tracker, gait_vec3 from, gait_vec3 direction,
                      double distance, gait_hit *hit);

/* How far the player is from the box round the level. */
double gait_tracker_outside(const gait_tracker *tracker);

/* Of the edge that it is falling from. */
uint64_t gait_fall_key(const gait_tracking *track, double cell_size);

#endif
