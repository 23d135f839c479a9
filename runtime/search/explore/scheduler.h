/* Runs a search's jobs, on threads or in slices, with the same result either way.
 *
 * Jobs are numbered. Each is planned just after a certain earlier one has been merged, and they are
 * merged in order. So the archive goes through the same states however many are played at once. */
#ifndef GAIT_SEARCH_EXPLORE_SCHEDULER_H
#define GAIT_SEARCH_EXPLORE_SCHEDULER_H

#include "base/system/lock.h"
#include "base/system/system.h"
#include "search/explore/archive/planner.h"
#include "search/explore/explore.h"
#include "search/explore/play/worker.h"
#include <stdatomic.h>

enum { GAIT_MAX_OPEN_JOBS = 128 };

typedef struct {
    gait_explore_job job;
    gait_job_report report;
    int worker; /* that took it, or -1 */
    bool done;
} gait_open_job;

/* A worker, with its simulation and its thread. A search with no threads has one of these. */
typedef struct {
    struct gait_scheduler *scheduler;
    int number;
    gait_thread *thread;
    gait_trial *trial;
    gait_worker *worker;
    gait_open_job *job; /* that it is playing, or NULL */
} gait_worker_slot;

typedef struct gait_scheduler {
    gait_explore_desc desc;
    const gait_setup *setup;
    gait_worker_slot *slots;
    int slot_count;
    bool has_threads;
    atomic_bool is_over;

    /* The first slot fills these in, and then sets `is_ready`. They never change afterwards. */
    gait_terrain terrain;
    double rate;
    gait_trial *spare; /* built on a thread, for the caller's to use; otherwise NULL */

    gait_lock *lock; /* for all that follows */
    bool is_ready;
    gait_explore_status status;
    gait_error failure;
    gait_search_archive archive;
    gait_planner planner;
    uint64_t planned, merged;
    gait_open_job jobs[GAIT_MAX_OPEN_JOBS];
} gait_scheduler;

/* `scheduler` is all zero, and must not move. Free it whether or not this fails. */
bool gait_scheduler_start(gait_scheduler *scheduler, const gait_setup *setup,
                          const gait_explore_desc *desc, gait_error *error);

/* Plays about so many ticks on this thread, for a search that has none of its own. */
void gait_scheduler_work(gait_scheduler *scheduler, uint64_t ticks);

void gait_scheduler_stop(gait_scheduler *scheduler);

/* Stops the search and waits for its threads. Each slot keeps only its trial, if it has one. */
void gait_scheduler_join(gait_scheduler *scheduler);

void gait_scheduler_free(gait_scheduler *scheduler);

#endif
