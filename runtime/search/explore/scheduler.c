#include "search/explore/scheduler.h"

#include "base/system/budgets.h"

/* A thread looks whether it is to stop this often. */
enum { THREAD_SLICE = 64 };

/* Few jobs are open at first, when each should build on the last, and then ever more. */
enum { FEWEST_OPEN_JOBS = 8, JOBS_PER_MORE_OPEN = 128 };

/* A search that is to settle plays at least this long: longer while something is out of reach. */
enum { TICKS_TO_SETTLE = 200000, TICKS_TO_GIVE_UP = 1000000 };
static const double SETTLED = 0.98;

/* ---- With the lock held ---- */

static void end(gait_scheduler *scheduler, gait_explore_status status, const gait_error *failure)
{
    if (scheduler->status != GAIT_EXPLORE_RUNNING) return;
    scheduler->status = status;
    if (failure) scheduler->failure = *failure;
    atomic_store(&scheduler->is_over, true);
    gait_lock_wake_all(scheduler->lock);
}

static void run_out_of_memory(gait_scheduler *scheduler)
{
    gait_error error;
    gait_fail_memory(&error);
    end(scheduler, GAIT_EXPLORE_FAILED, &error);
}

static void plan(gait_scheduler *scheduler)
{
    uint64_t budget = scheduler->desc.ticks,
             open = FEWEST_OPEN_JOBS + scheduler->merged / JOBS_PER_MORE_OPEN;
    if (scheduler->merged == 0) open = 1;
    if (open > GAIT_MAX_OPEN_JOBS) open = GAIT_MAX_OPEN_JOBS;
    bool winding_up = budget > 0 && scheduler->archive.ticks > budget - budget / 8;
    for (; scheduler->planned < scheduler->merged + open; scheduler->planned++) {
        gait_open_job *next = &scheduler->jobs[scheduler->planned % GAIT_MAX_OPEN_JOBS];
        next->job = gait_plan_job(&scheduler->planner, &scheduler->archive, winding_up);
        next->worker = -1;
        next->done = false;
    }
    if (scheduler->planner.failed) run_out_of_memory(scheduler);
}

static bool has_settled(const gait_scheduler *scheduler)
{
    const gait_search_archive *archive = &scheduler->archive;
    bool is_all = gait_planner_has_reached_all(&scheduler->planner);
    return archive->ticks >= (is_all ? TICKS_TO_SETTLE : TICKS_TO_GIVE_UP) &&
           archive->last_name_time <= archive->ticks / 2 &&
           gait_planner_has_spread(&scheduler->planner, archive) &&
           gait_search_archive_settled(archive) >= SETTLED;
}

static void end_if_done(gait_scheduler *scheduler)
{
    const gait_search_archive *archive = &scheduler->archive;
    const gait_explore_desc *desc = &scheduler->desc;
    if (archive->overruns >= GAIT_MAX_OVERRUNS) end(scheduler, GAIT_EXPLORE_OVERRUN, NULL);
    if (archive->places.count >= GAIT_MAX_PLACES) end(scheduler, GAIT_EXPLORE_FULL, NULL);
    if (desc->ticks > 0 && archive->ticks >= desc->ticks) end(scheduler, GAIT_EXPLORE_SPENT, NULL);
    if ((desc->ticks == 0 || desc->settles) && has_settled(scheduler))
        end(scheduler, GAIT_EXPLORE_SETTLED, NULL);
}

static void merge(gait_scheduler *scheduler)
{
    gait_search_archive *archive = &scheduler->archive;
    while (scheduler->status == GAIT_EXPLORE_RUNNING) {
        const gait_open_job *next = &scheduler->jobs[scheduler->merged % GAIT_MAX_OPEN_JOBS];
        if (!next->done) return;
        uint64_t left =
            scheduler->desc.ticks > 0 ? scheduler->desc.ticks - archive->ticks : UINT64_MAX;
        if (next->report.failure.status != GAIT_OK) {
            end(scheduler, GAIT_EXPLORE_FAILED, &next->report.failure);
        } else if (!gait_search_archive_merge(archive, &next->job, &next->report, next->worker,
                                              left)) {
            run_out_of_memory(scheduler);
        } else {
            scheduler->merged++;
            end_if_done(scheduler);
            plan(scheduler);
            gait_lock_wake_all(scheduler->lock);
        }
    }
}

/* The oldest job that starts on a leg which this worker played, since it has saved states near
 * there. Failing that, the job whose start it can get to soonest. */
static gait_open_job *take_job(gait_scheduler *scheduler, const gait_worker_slot *slot)
{
    gait_open_job *chosen = NULL;
    uint32_t nearest = UINT32_MAX;
    for (uint64_t i = scheduler->merged; i < scheduler->planned && nearest > 0; i++) {
        gait_open_job *open = &scheduler->jobs[i % GAIT_MAX_OPEN_JOBS];
        if (open->worker >= 0) continue;
        const gait_found_leg *leg = (const gait_found_leg *)open->job.start.leg;
        bool is_own = !leg || leg->worker == slot->number;
        uint32_t distance = is_own ? 0 : gait_worker_distance(slot->worker, &open->job, nearest);
        if (distance >= nearest) continue;
        nearest = distance;
        chosen = open;
    }
    if (chosen) chosen->worker = slot->number;
    return chosen;
}

/* ---- On a worker's thread ---- */

static void fail(gait_scheduler *scheduler, const gait_error *error)
{
    gait_lock_take(scheduler->lock);
    end(scheduler, GAIT_EXPLORE_FAILED, error);
    gait_lock_release(scheduler->lock);
}

static bool open_archive(gait_worker_slot *slot, gait_error *error)
{
    gait_scheduler *scheduler = slot->scheduler;
    gait_tracker tracker = {0};
    gait_tracker_attach(&tracker, slot->trial, &scheduler->terrain);
    /* A game that cannot even begin is at fault, and has nothing to find. */
    if (gait_tracker_tick(&tracker, tracker.now.step) == GAIT_TICK_FAILED) {
        *error = tracker.failure;
        return false;
    }
    scheduler->rate = tracker.rate;
    scheduler->archive.terrain = &scheduler->terrain;
    gait_handling_find(&scheduler->archive.handling, &tracker);
    gait_trial_restart(slot->trial);
    if (!gait_search_archive_start(&scheduler->archive) ||
        !gait_planner_start(&scheduler->planner, &scheduler->terrain))
        return gait_fail_memory(error);
    if (scheduler->has_threads && !scheduler->desc.no_routes) {
        scheduler->spare = gait_trial_create(scheduler->setup, error);
        if (!scheduler->spare) return false;
    }
    gait_lock_take(scheduler->lock);
    plan(scheduler);
    scheduler->is_ready = true;
    gait_lock_wake_all(scheduler->lock);
    gait_lock_release(scheduler->lock);
    return true;
}

/* Does the next part of what comes before the first job. */
static bool prepare(gait_worker_slot *slot, uint64_t ticks, gait_error *error)
{
    gait_scheduler *scheduler = slot->scheduler;
    if (!slot->trial) return (slot->trial = gait_trial_create(scheduler->setup, error)) != NULL;
    if (slot->number == 0 && !scheduler->terrain.finished)
        return gait_terrain_survey(&scheduler->terrain, slot->trial, ticks) ||
               gait_fail_memory(error);
    if (slot->number == 0 && !open_archive(slot, error)) return false;

    size_t memory = scheduler->desc.memory ? scheduler->desc.memory : gait_history_budget() / 2;
    slot->worker = gait_worker_create(slot->trial, &scheduler->terrain,
                                      memory / (size_t)scheduler->slot_count);
    return slot->worker || gait_fail_memory(error);
}

static void exchange_job(gait_worker_slot *slot)
{
    gait_scheduler *scheduler = slot->scheduler;
    gait_lock_take(scheduler->lock);
    if (slot->job) {
        slot->job->done = true;
        slot->job = NULL;
        merge(scheduler);
    }
    while (scheduler->status == GAIT_EXPLORE_RUNNING && !(slot->job = take_job(scheduler, slot)))
        gait_lock_wait(scheduler->lock);
    gait_lock_release(scheduler->lock);
    if (slot->job) gait_worker_begin(slot->worker, &slot->job->job, &slot->job->report);
}

static void work(gait_worker_slot *slot, uint64_t ticks)
{
    gait_error error;
    if (!slot->worker) {
        if (!prepare(slot, ticks, &error)) fail(slot->scheduler, &error);
        return;
    }
    while (ticks > 0 && !atomic_load(&slot->scheduler->is_over)) {
        if (!slot->job || gait_worker_play(slot->worker, &ticks)) exchange_job(slot);
    }
}

static void run_thread(void *user)
{
    gait_worker_slot *slot = user;
    while (!atomic_load(&slot->scheduler->is_over)) work(slot, THREAD_SLICE);
}

bool gait_scheduler_start(gait_scheduler *scheduler, const gait_setup *setup,
                          const gait_explore_desc *desc, gait_error *error)
{
    scheduler->desc = *desc;
    scheduler->setup = setup;
    scheduler->planner.random.state = desc->seed;
    scheduler->slot_count = desc->threads > 1 ? desc->threads : 1;
    scheduler->lock = gait_lock_create();
    scheduler->slots =
        gait_allocate(NULL, (size_t)scheduler->slot_count * sizeof *scheduler->slots);
    if (!scheduler->lock || !scheduler->slots) return gait_fail_memory(error);
    for (int i = 0; i < scheduler->slot_count; i++)
        scheduler->slots[i] = (gait_worker_slot){.scheduler = scheduler, .number = i};

    scheduler->has_threads = desc->threads > 0;
    for (int i = 0; i < desc->threads; i++) {
        scheduler->slots[i].thread = gait_thread_start(run_thread, &scheduler->slots[i]);
        if (scheduler->slots[i].thread) continue;
        if (i == 0) scheduler->has_threads = false;
        break;
    }
    return true;
}

void gait_scheduler_work(gait_scheduler *scheduler, uint64_t ticks)
{
    if (ticks > 0 && !atomic_load(&scheduler->is_over)) work(&scheduler->slots[0], ticks);
}

void gait_scheduler_stop(gait_scheduler *scheduler)
{
    gait_lock_take(scheduler->lock);
    end(scheduler, GAIT_EXPLORE_STOPPED, NULL);
    gait_lock_release(scheduler->lock);
}

void gait_scheduler_join(gait_scheduler *scheduler)
{
    if (!scheduler->lock || !scheduler->slots) return;
    gait_scheduler_stop(scheduler);
    for (int i = 0; i < scheduler->slot_count; i++) {
        gait_worker_slot *slot = &scheduler->slots[i];
        if (slot->thread) gait_thread_join(slot->thread);
        gait_worker_destroy(slot->worker);
        slot->thread = NULL;
        slot->worker = NULL;
    }
}

void gait_scheduler_free(gait_scheduler *scheduler)
{
    gait_scheduler_join(scheduler);
    for (int i = 0; scheduler->slots && i < scheduler->slot_count; i++)
        gait_trial_destroy(scheduler->slots[i].trial);
    gait_free(NULL, scheduler->slots, (size_t)scheduler->slot_count * sizeof *scheduler->slots);
    gait_trial_destroy(scheduler->spare);
    for (size_t i = 0; i < GAIT_MAX_OPEN_JOBS; i++)
        gait_job_report_free(&scheduler->jobs[i].report);
    gait_planner_free(&scheduler->planner);
    gait_search_archive_free(&scheduler->archive);
    gait_terrain_free(&scheduler->terrain);
    gait_lock_destroy(scheduler->lock);
}
