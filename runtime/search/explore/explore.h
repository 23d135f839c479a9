/* Playing a level by search, to find what can be reached and what goes wrong.
 *
 * A search copies what it needs from a game when it starts, and never touches that game again. Make
 * all these calls on one thread. One seed and budget give one result, on any number of threads. */
#ifndef GAIT_SEARCH_EXPLORE_EXPLORE_H
#define GAIT_SEARCH_EXPLORE_EXPLORE_H

#include "game/desc.h"
#include "search/explore/map.h"

typedef struct gait_explore gait_explore;

typedef struct {
    uint64_t seed;
    uint64_t ticks; /* the budget; with 0 it goes on until it has settled */
    bool settles;   /* it stops then even if it has a budget */
    bool no_routes; /* none will be asked for, so no thread need build the level for them */
    int threads;    /* with 0, or where none can be had, it runs inside gait_explore_update */
    size_t memory;  /* for saved states, which only make it faster; 0 for the usual */
} gait_explore_desc;

/* Returns at once: the level is built by the threads, or by the first update. NULL on failure. */
gait_explore *gait_explore_start(gait_game *game, const gait_explore_desc *desc, gait_error *error);

/* Stops its threads within a millisecond or so, or once they have built the level. Accepts NULL. */
void gait_explore_destroy(gait_explore *explore);

/* Simulates about `slice` ticks on this thread, for a route that was asked for or for a search with
 * no threads. Then brings the map up to date, unless a thread is merging a job just then. The map's
 * address never changes; what it points to lasts until the next update. */
const gait_explore_map *gait_explore_update(gait_explore *explore, uint64_t slice);

/* Whether its threads are searching. An update holds them up, so a caller that shows nothing can
 * leave it out while this is true. */
bool gait_explore_is_busy(const gait_explore *explore);

/* Ends the search and keeps what it has found. The next update gives the finished map. */
void gait_explore_stop(gait_explore *explore);

/* ---- Routes ---- */

/* The player after a tick. */
typedef struct {
    gait_vec3 position, velocity;
    gait_quat basis;
    double yaw, height;
    bool grounded;
} gait_explore_pose;

typedef struct {
    bool ready;                     /* if so and it has no poses, memory ran out */
    const gait_explore_pose *poses; /* from the spawn, before the first tick */
    size_t pose_count;
    double rate; /* ticks a second */
} gait_explore_route;

/* Ask for a tidy route to one of the map's cells, or for the proof of one of its findings, in place
 * of any asked for before. Updates then work on it. The route's address never changes. */
const gait_explore_route *gait_explore_route_to_cell(gait_explore *explore, size_t cell);
const gait_explore_route *gait_explore_route_to_finding(gait_explore *explore, size_t finding);

/* Of a finished search: writes the recording of each finding to the path at its place in `paths`,
 * using the search's threads. They are left untidied once `hurry`, which any thread may call, says
 * so. */
bool gait_explore_record(gait_explore *explore, const char *const *paths, bool (*hurry)(void),
                         gait_error *error);

#endif
