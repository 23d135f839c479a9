/* One piece of a search, and the report on it. A job is played from one state, in several attempts,
 * and what it finds depends on nothing but what is here. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_JOB_H
#define GAIT_SEARCH_EXPLORE_PLAY_JOB_H

#include "search/explore/play/policy.h"
#include "search/routes/tree.h"

typedef enum {
    GAIT_JOB_LAND,   /* waits at the spawn */
    GAIT_JOB_SPREAD, /* walks off in some directions, and on over ground that is new */
    GAIT_JOB_REACH,  /* tries random policies to get to the target */
    GAIT_JOB_RETURN, /* the same, where the target is a place from which there is a way back */
    GAIT_JOB_EXIT,   /* a few plain tries at such a place, which is close by */
    GAIT_JOB_DROP,   /* walks to the middle of a hole, and stops */
} gait_job_kind;

typedef struct {
    gait_job_kind kind;
    uint64_t number, seed;
    gait_route_point start;
    gait_key_table known;
    gait_handling handling;

    gait_bounds target;
    bool has_target;
    uint64_t target_place; /* to return to, or 0 */
    unsigned directions;   /* to spread in: a bit for each quarter turn */
    gait_policy policy;    /* that led to the start */
    bool wants_motions;
    bool has_runaways; /* `known` may have keys of that kind */
} gait_explore_job;

typedef enum {
    GAIT_OBSERVED_PLACE,
    GAIT_OBSERVED_TARGET, /* it flew through the place that it was to return to */
    GAIT_OBSERVED_MOTION,
    GAIT_OBSERVED_TOUCH,
    GAIT_OBSERVED_FALL,       /* `other` is the edge */
    GAIT_OBSERVED_SENT_BACK,  /* the same */
    GAIT_OBSERVED_KNOWN_FALL, /* cut short, since it would end as the last from that edge did */
    GAIT_OBSERVED_HOLE,       /* `position` is its middle */
    GAIT_OBSERVED_STUCK,
    GAIT_OBSERVED_ERROR,
} gait_observation_kind;

typedef struct {
    gait_observation_kind kind;
    uint32_t ticks; /* into its attempt */
    uint64_t key;
    gait_vec3 position;
    gait_vec3 other; /* a place's normal, or a motion's velocity */
    gait_collider_id collider;
    uint32_t text;   /* where a new name or an error is in the report's text, or GAIT_NO_INDEX */
    uint32_t flight; /* of a place: ticks in the air since the one before */
    uint8_t presses;
    uint8_t walls;         /* beside a new place, as a job has its directions */
    uint8_t open_quarters; /* of a new place; see gait_open_quarters */
    bool moving;           /* a place's ground */
    bool hops;             /* a stuck player can still leave the ground */
    bool overran;          /* an error was the watchdog's */
} gait_observation;

typedef struct {
    gait_route route;
    gait_policy policy;
    size_t observations_end;
} gait_job_attempt;

enum { GAIT_MAX_ATTEMPTS = 24 };

/* Of the leg that an attempt becomes, if the archive keeps it. */
static inline uint64_t gait_leg_number(const gait_explore_job *job, size_t attempt)
{
    return job->number * GAIT_MAX_ATTEMPTS + attempt;
}

/* All zero is empty. */
typedef struct {
    uint64_t first_place; /* where the player last stood before the start, or 0 */
    gait_job_attempt attempts[GAIT_MAX_ATTEMPTS];
    size_t attempt_count;
    GAIT_ARRAY(gait_observation) observations;
    gait_text text;
    gait_actions asked;
    uint64_t replayed;
    gait_error failure; /* of the search itself, unless its status is GAIT_OK */
} gait_job_report;

#endif
