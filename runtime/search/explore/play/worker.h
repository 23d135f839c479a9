/* Plays jobs in a simulation of its own, and can stop after any tick. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_WORKER_H
#define GAIT_SEARCH_EXPLORE_PLAY_WORKER_H

#include "search/explore/play/job.h"

typedef struct gait_worker gait_worker;

/* Borrows the trial and the terrain. `memory` is for saved states. NULL if there is no memory. */
gait_worker *gait_worker_create(gait_trial *trial, const gait_terrain *terrain, size_t memory);
void gait_worker_destroy(gait_worker *worker); /* accepts NULL */

/* Empties the report. It borrows both until the job is done. */
void gait_worker_begin(gait_worker *worker, const gait_explore_job *job, gait_job_report *report);

/* Plays until the job is done, and returns true, or until it has counted `ticks` down to 0. */
bool gait_worker_play(gait_worker *worker, uint64_t *ticks);

/* The ticks that it would replay to get to a job's start. It stops counting at `most`. */
uint32_t gait_worker_distance(const gait_worker *worker, const gait_explore_job *job,
                              uint32_t most);

void gait_job_report_free(gait_job_report *report);

#endif
