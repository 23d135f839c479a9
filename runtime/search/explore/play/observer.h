/* An observer writes what a job's player does into the job's report: the cells that it stands in,
 * its states in motion, what it touches, and how it fails. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_OBSERVER_H
#define GAIT_SEARCH_EXPLORE_PLAY_OBSERVER_H

#include "search/explore/play/job.h"

typedef struct {
    gait_tracker *tracker;
    const gait_explore_job *job;
    gait_job_report *report;
    gait_key_table seen; /* in this job */

    /* Of the attempt under way. */
    size_t first;
    uint32_t ticks, flight;
    uint64_t place, motion;
    gait_collider_id touched[8]; /* the latest */
    size_t touch_count;
} gait_observer;

void gait_observer_begin_attempt(gait_observer *observer);

/* A tracker's `touch`, whose `user` is the observer. */
void gait_observer_touch(void *user, gait_collider_id id, const char *name);

/* After a tick that ran. True if the player has come to a place that is new. */
bool gait_observer_look(gait_observer *observer, bool with_motions);

/* Any observation, at this tick. NULL if there is no memory, which the report then says. */
gait_observation *gait_observer_add(gait_observer *observer, gait_observation_kind kind,
                                    uint64_t key, gait_vec3 position);
void gait_observer_add_fall(gait_observer *observer, gait_observation_kind kind,
                            const gait_tracking *track);
void gait_observer_add_error(gait_observer *observer);

/* Takes back the motions of this attempt that were below a height, as nothing can come of them. */
void gait_observer_drop_motions(gait_observer *observer, double below);

#endif
