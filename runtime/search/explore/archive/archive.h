/* Go-Explore's archive: all that a search has found, with a route to each thing. Reports are merged
 * into it in the order that their jobs were planned.
 *
 * It keeps two kinds of state to start jobs from. A place is a cell of the map that the player has
 * stood in. A motion is a state on the move, told apart by speed and direction as well. */
#ifndef GAIT_SEARCH_EXPLORE_ARCHIVE_ARCHIVE_H
#define GAIT_SEARCH_EXPLORE_ARCHIVE_ARCHIVE_H

#include "search/explore/archive/returns.h"
#include "search/explore/play/job.h"

/* A leg, with how it was played. */
typedef struct {
    gait_leg leg;
    gait_policy policy;
    int worker; /* that played it, and so has states saved on it; no result depends on this */
} gait_found_leg;

/* A state that jobs can start from. */
typedef struct {
    gait_route_point point;
    float position[3], velocity[3];
    uint16_t tries;
    uint8_t presses; /* since it last stood; fewer leaves it more to do in the air */
} gait_start_state;

/* A cell of the map. */
typedef struct {
    gait_start_state start;
    uint64_t key;
    uint32_t came_from;   /* the place before it, the first time; or GAIT_NO_INDEX */
    uint32_t dwell;       /* ticks stood in it that led to no fall */
    float tried_rise;     /* of the lowest exit that has been tried from it */
    uint16_t return_jobs; /* that have started from it */
    uint8_t directions;   /* that it has been set out from in, as a job has them */
    uint8_t walls;        /* see gait_observation */
    bool has_spread;      /* every way out of it has been walked, or found to be known */
} gait_place;

/* A name, an edge, a hole, a stuck place or an error, with the way there. */
typedef struct {
    uint64_t key;
    gait_route_point point;
    gait_vec3 position;
    gait_vec3 edge; /* of a fall */
    const char *text;
    bool meant; /* a fall */
    bool hops;  /* a stuck player */
} gait_event_place;

typedef GAIT_ARRAY(gait_event_place) gait_event_places;
typedef GAIT_ARRAY(uint32_t) gait_indices;

enum { GAIT_MAX_PLACES = 4000000, GAIT_MAX_MOTIONS = 400000, GAIT_MAX_OVERRUNS = 24 };

/* Set `terrain` and `handling`, and leave the rest zero. */
typedef struct {
    const gait_terrain *terrain;
    gait_handling handling;

    gait_key_table keys; /* each gives an index in the list for its kind */
    GAIT_ARRAY(gait_place) places;
    GAIT_ARRAY(gait_start_state) motions; /* the first is the spawn */
    gait_indices progress;                /* the motions that have keys of that kind */
    gait_event_places names, falls, holes, stuck, errors;
    gait_returns returns;

    GAIT_ARRAY(bool) ground_reached;
    GAIT_ARRAY(bool) landmarks_reached;

    /* For the map, which empties them. */
    GAIT_ARRAY(gait_explore_cell) new_cells;
    gait_indices new_ground;

    uint64_t ticks, replayed;
    /* The tick count at each new square of ground. A slope passes through cells that are above
     * each other, and those are one square. */
    GAIT_ARRAY(uint64_t) find_times;
    uint64_t ground_quarters; /* of those squares, with ground below */
    uint64_t last_name_time;

    unsigned overruns;
    gait_actions suspects; /* pressed as a script ran away; a second time, and one is left out */

    gait_pool pool; /* of legs and strings */
} gait_search_archive;

/* These two are false if there is no memory. The second counts no more than `most_ticks`, and
 * ignores what was seen after that. */
bool gait_search_archive_start(gait_search_archive *archive);
bool gait_search_archive_merge(gait_search_archive *archive, const gait_explore_job *job,
                               const gait_job_report *report, int worker, uint64_t most_ticks);

/* See gait_explore_map. */
double gait_search_archive_settled(const gait_search_archive *archive);
uint64_t gait_search_archive_last_find(const gait_search_archive *archive);

void gait_search_archive_free(gait_search_archive *archive);

#endif
