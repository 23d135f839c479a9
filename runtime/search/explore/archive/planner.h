/* Decides what to try next: where to start, and what for. */
#ifndef GAIT_SEARCH_EXPLORE_ARCHIVE_PLANNER_H
#define GAIT_SEARCH_EXPLORE_ARCHIVE_PLANNER_H

#include "search/explore/archive/archive.h"

typedef struct {
    uint32_t landmark, jobs;
    float distance; /* from the nearest start that has been tried */
} gait_landmark_goal;

/* Goes through the places once. */
typedef struct {
    size_t count;  /* that it has passed */
    bool shuffles; /* the block that it is in */
} gait_place_cursor;

/* Set `random`, and leave the rest zero. */
typedef struct {
    gait_random random;
    uint64_t jobs, frontier_jobs, return_jobs;
    gait_place_cursor frontier, spread;
    size_t next_hole;
    gait_indices exits;                   /* places to try an exit from */
    bool failed;                          /* for want of memory */
    GAIT_ARRAY(gait_landmark_goal) goals; /* these two lose what has been reached as it comes up */
    gait_indices open_ground;
} gait_planner;

bool gait_planner_start(gait_planner *planner,
                        const gait_terrain *terrain); /* false for no memory */

/* With `winding_up`, more jobs go to finding ways back. */
gait_explore_job gait_plan_job(gait_planner *planner, gait_search_archive *archive,
                               bool winding_up);

/* True if every place has been walked away from in each direction and into each hole, and if
 * nothing is out of reach. */
bool gait_planner_has_spread(const gait_planner *planner, const gait_search_archive *archive);
bool gait_planner_has_reached_all(const gait_planner *planner);

void gait_planner_free(gait_planner *planner);

#endif
