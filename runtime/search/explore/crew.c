#include "search/explore/crew.h"

#include "base/system/budgets.h"

/* A thread looks whether it is to stop this often. */
enum { THREAD_SLICE = 64 };

/* Few jobs are open at first, when each should build on the last, and then ever more. */
enum { FEWEST_OPEN_JOBS = 8, JOBS_PER_MORE_OPEN = 128 };

/* A search that is to settle plays at least this long: longer while something is out of reach. */
enum { TICKS_TO_SETTLE = 200000, TICKS_TO_GIVE_UP = 1000000 };
static const double SETTLED = 0.98;

/* ---- With the lock held ---- */

static void end(gait_crew *crew, gait_explore_status status, const gait_error *failure)
{
    if (crew->status != GAIT_EXPLORE_RUNNING) return;
    crew->status = status;
    if (failure) crew->failure = *failure;
    atomic_store(&crew->is_over, true);
    gait_lock_wake_all(crew->lock);
}

static void run_out_of_memory(gait_crew *crew)
{
    gait_error error;
    gait_fail_memory(&error);
    end(crew, GAIT_EXPLORE_FAILED, &error);
}

static void plan(gait_crew *crew)
{
    uint64_t budget = crew->desc.ticks, open = FEWEST_OPEN_JOBS + crew->merged / JOBS_PER_MORE_OPEN;
    if (crew->merged == 0) open = 1;
    if (open > GAIT_MAX_OPEN_JOBS) open = GAIT_MAX_OPEN_JOBS;
    bool winding_up = budget > 0 && crew->archive.ticks > budget - budget / 8;
    for (; crew->planned < crew->merged + open; crew->planned++) {
        gait_open_job *next = &crew->jobs[crew->planned % GAIT_MAX_OPEN_JOBS];
        next->job = gait_plan_job(&crew->planner, &crew->archive, winding_up);
        next->worker = -1;
        next->done = false;
    }
    if (crew->planner.failed) run_out_of_memory(crew);
}

static bool has_settled(const gait_crew *crew)
{
    const gait_search_archive *archive = &crew->archive;
    bool is_all = gait_planner_has_reached_all(&crew->planner);
    return archive->ticks >= (is_all ? TICKS_TO_SETTLE : TICKS_TO_GIVE_UP) &&
           archive->last_name_time <= archive->ticks / 2 &&
           gait_planner_has_spread(&crew->planner, archive) &&
           gait_search_archive_settled(archive) >= SETTLED;
}

static void judge(gait_crew *crew)
{
    const gait_search_archive *archive = &crew->archive;
    const gait_explore_desc *desc = &crew->desc;
    if (archive->overruns >= GAIT_MAX_OVERRUNS) end(crew, GAIT_EXPLORE_OVERRUN, NULL);
    if (archive->places.count >= GAIT_MAX_PLACES) end(crew, GAIT_EXPLORE_FULL, NULL);
    if (desc->ticks > 0 && archive->ticks >= desc->ticks) end(crew, GAIT_EXPLORE_SPENT, NULL);
    if ((desc->ticks == 0 || desc->settles) && has_settled(crew))
        end(crew, GAIT_EXPLORE_SETTLED, NULL);
}

static void merge(gait_crew *crew)
{
    gait_search_archive *archive = &crew->archive;
    while (crew->status == GAIT_EXPLORE_RUNNING) {
        const gait_open_job *next = &crew->jobs[crew->merged % GAIT_MAX_OPEN_JOBS];
        if (!next->done) return;
        uint64_t left = crew->desc.ticks > 0 ? crew->desc.ticks - archive->ticks : UINT64_MAX;
        if (next->report.failure.status != GAIT_OK) {
            end(crew, GAIT_EXPLORE_FAILED, &next->report.failure);
        } else if (!gait_search_archive_merge(archive, &next->job, &next->report, next->worker,
                                              left)) {
            run_out_of_memory(crew);
        } else {
            crew->merged++;
            judge(crew);
            plan(crew);
            gait_lock_wake_all(crew->lock);
        }
    }
}

/* The oldest that starts on a leg that this hand played, since it has the states near there saved.
 * Failing that, the one whose start it can get to soonest. */
static gait_open_job *take_job(gait_crew *crew, const gait_hand *hand)
{
    gait_open_job *chosen = NULL;
    uint32_t nearest = UINT32_MAX;
    for (uint64_t i = crew->merged; i < crew->planned && nearest > 0; i++) {
        gait_open_job *open = &crew->jobs[i % GAIT_MAX_OPEN_JOBS];
        if (open->worker >= 0) continue;
        const gait_found_leg *leg = (const gait_found_leg *)open->job.start.leg;
        bool is_own = !leg || leg->worker == hand->number;
        uint32_t distance = is_own ? 0 : gait_worker_distance(hand->worker, &open->job, nearest);
        if (distance >= nearest) continue;
        nearest = distance;
        chosen = open;
    }
    if (chosen) chosen->worker = hand->number;
    return chosen;
}

/* ---- A hand's work ---- */

static void fail(gait_crew *crew, const gait_error *error)
{
    gait_lock_take(crew->lock);
    end(crew, GAIT_EXPLORE_FAILED, error);
    gait_lock_release(crew->lock);
}

static bool open_archive(gait_hand *hand, gait_error *error)
{
    gait_crew *crew = hand->crew;
    gait_tracker tracker = {0};
    gait_tracker_attach(&tracker, hand->trial, &crew->terrain);
    /* A game that cannot even begin is at fault, and has nothing to find. */
    if (gait_tracker_tick(&tracker, tracker.now.step) == GAIT_TICK_FAILED) {
        *error = tracker.failure;
        return false;
    }
    crew->rate = tracker.rate;
    crew->archive.terrain = &crew->terrain;
    gait_handling_find(&crew->archive.handling, &tracker);
    gait_trial_restart(hand->trial);
    if (!gait_search_archive_start(&crew->archive) ||
        !gait_planner_start(&crew->planner, &crew->terrain))
        return gait_fail_memory(error);
    if (crew->has_threads && !crew->desc.no_routes) {
        crew->spare = gait_trial_create(crew->setup, error);
        if (!crew->spare) return false;
    }
    gait_lock_take(crew->lock);
    plan(crew);
    crew->is_ready = true;
    gait_lock_wake_all(crew->lock);
    gait_lock_release(crew->lock);
    return true;
}

/* Does the next part of what comes before the first job. */
static bool prepare(gait_hand *hand, uint64_t ticks, gait_error *error)
{
    gait_crew *crew = hand->crew;
    if (!hand->trial) return (hand->trial = gait_trial_create(crew->setup, error)) != NULL;
    if (hand->number == 0 && !crew->terrain.finished)
        return gait_terrain_survey(&crew->terrain, hand->trial, ticks) || gait_fail_memory(error);
    if (hand->number == 0 && !open_archive(hand, error)) return false;

    size_t memory = crew->desc.memory ? crew->desc.memory : gait_history_budget() / 2;
    hand->worker =
        gait_worker_create(hand->trial, &crew->terrain, memory / (size_t)crew->hand_count);
    return hand->worker || gait_fail_memory(error);
}

static void exchange_job(gait_hand *hand)
{
    gait_crew *crew = hand->crew;
    gait_lock_take(crew->lock);
    if (hand->job) {
        hand->job->done = true;
        hand->job = NULL;
        merge(crew);
    }
    while (crew->status == GAIT_EXPLORE_RUNNING && !(hand->job = take_job(crew, hand)))
        gait_lock_wait(crew->lock);
    gait_lock_release(crew->lock);
    if (hand->job) gait_worker_begin(hand->worker, &hand->job->job, &hand->job->report);
}

static void work(gait_hand *hand, uint64_t ticks)
{
    gait_error error;
    if (!hand->worker) {
        if (!prepare(hand, ticks, &error)) fail(hand->crew, &error);
        return;
    }
    while (ticks > 0 && !atomic_load(&hand->crew->is_over)) {
        if (!hand->job || gait_worker_play(hand->worker, &ticks)) exchange_job(hand);
    }
}

static void run_thread(void *user)
{
    gait_hand *hand = user;
    while (!atomic_load(&hand->crew->is_over)) work(hand, THREAD_SLICE);
}

bool gait_crew_start(gait_crew *crew, const gait_setup *setup, const gait_explore_desc *desc,
                     gait_error *error)
{
    crew->desc = *desc;
    crew->setup = setup;
    crew->planner.random.state = desc->seed;
    crew->hand_count = desc->threads > 1 ? desc->threads : 1;
    crew->lock = gait_lock_create();
    crew->hands = gait_allocate(NULL, (size_t)crew->hand_count * sizeof *crew->hands);
    if (!crew->lock || !crew->hands) return gait_fail_memory(error);
    for (int i = 0; i < crew->hand_count; i++)
        crew->hands[i] = (gait_hand){.crew = crew, .number = i};

    crew->has_threads = desc->threads > 0;
    for (int i = 0; i < desc->threads; i++) {
        crew->hands[i].thread = gait_thread_start(run_thread, &crew->hands[i]);
        if (crew->hands[i].thread) continue;
        if (i == 0) crew->has_threads = false;
        break;
    }
    return true;
}

void gait_crew_work(gait_crew *crew, uint64_t ticks)
{
    if (ticks > 0 && !atomic_load(&crew->is_over)) work(&crew->hands[0], ticks);
}

void gait_crew_stop(gait_crew *crew)
{
    gait_lock_take(crew->lock);
    end(crew, GAIT_EXPLORE_STOPPED, NULL);
    gait_lock_release(crew->lock);
}

void gait_crew_dismiss(gait_crew *crew)
{
    if (!crew->lock || !crew->hands) return;
    gait_crew_stop(crew);
    for (int i = 0; i < crew->hand_count; i++) {
        gait_hand *hand = &crew->hands[i];
        if (hand->thread) gait_thread_join(hand->thread);
        gait_worker_destroy(hand->worker);
        hand->thread = NULL;
        hand->worker = NULL;
    }
}

void gait_crew_free(gait_crew *crew)
{
    gait_crew_dismiss(crew);
    for (int i = 0; crew->hands && i < crew->hand_count; i++)
        gait_trial_destroy(crew->hands[i].trial);
    gait_free(NULL, crew->hands, (size_t)crew->hand_count * sizeof *crew->hands);
    gait_trial_destroy(crew->spare);
    for (size_t i = 0; i < GAIT_MAX_OPEN_JOBS; i++) gait_job_report_free(&crew->jobs[i].report);
    gait_planner_free(&crew->planner);
    gait_search_archive_free(&crew->archive);
    gait_terrain_free(&crew->terrain);
    gait_lock_destroy(crew->lock);
}
