#include "search/explore/play/worker.h"

#include "search/explore/play/bot.h"
#include "search/explore/play/observer.h"
#include "search/explore/play/rewinder.h"
#include "search/explore/play/spread.h"
#include "search/explore/play/struggle.h"

/* Getting to a job's start takes time, so it makes attempts until it has played this many ticks. */
enum { JOB_TICKS = 500, SHORT_JOB_TICKS = 150 };

/* In seconds. */
static const double LONGEST_FLIGHT = 15.0, LONGEST_SPREAD = 20.0, SPREAD_PATIENCE = 1.0;
static const double PUSH_TIME = 0.5, BLOCKED_TIME = 0.3, HOP_TIME = 3.0, STEP_TIME = 1.2;

static const double LONGEST_HOP = 5.0; /* cells */

typedef enum {
    REWINDING,
    STEERING,   /* at a target, until `end` */
    SPREADING,  /* over new ground */
    LANDING,    /* so that it is known where the attempt led */
    STRUGGLING, /* so that it is known whether it is stuck */
    DONE,
} phase;

struct gait_worker {
    gait_tracker tracker;
    gait_rewinder rewinder;
    gait_observer observer;
    const gait_explore_job *job;
    gait_job_report *report;
    gait_random random;
    uint32_t job_ticks;
    unsigned directions; /* that are still to be tried */
    bool was_blocked;    /* walking that way, so the next attempt jumps */

    phase phase;
    gait_bot bot;
    bool spreads, has_respawned;
    uint32_t end, phase_start, last_discovery, last_save, next_turn;
    double heading, floor; /* no motion below the floor is of use */

    gait_vec3 stuck_at; /* where it began to struggle */
    uint32_t last_unmoved;
    bool has_hopped;
};

gait_worker *gait_worker_create(gait_trial *trial, const gait_terrain *terrain, size_t memory)
{
    gait_worker *worker = gait_allocate(NULL, sizeof *worker);
    if (!worker) return NULL;
    gait_tracker_attach(&worker->tracker, trial, terrain);
    worker->tracker.user = &worker->observer;
    worker->rewinder.tracker = worker->observer.tracker = &worker->tracker;
    worker->rewinder.cache.limit = memory;
    return worker;
}

void gait_worker_destroy(gait_worker *worker)
{
    if (!worker) return;
    gait_rewinder_free(&worker->rewinder);
    gait_key_table_free(&worker->observer.seen);
    gait_free(NULL, worker, sizeof *worker);
}

void gait_job_report_free(gait_job_report *report)
{
    for (size_t i = 0; i < GAIT_MAX_ATTEMPTS; i++) gait_route_free(&report->attempts[i].route);
    gait_array_free(NULL, &report->observations);
    gait_text_free(&report->text);
}

uint32_t gait_worker_distance(const gait_worker *worker, const gait_explore_job *job, uint32_t most)
{
    return gait_state_cache_distance(&worker->rewinder.cache, job->start, most);
}

static uint32_t ticks_for(const gait_worker *worker, double seconds)
{
    return gait_tracker_ticks(&worker->tracker, seconds);
}

static void rewind_to_start(gait_worker *worker)
{
    worker->phase = REWINDING;
    worker->tracker.touch = NULL;
    gait_rewinder_aim(&worker->rewinder, worker->job->start, &worker->report->failure);
}

void gait_worker_begin(gait_worker *worker, const gait_explore_job *job, gait_job_report *report)
{
    report->attempt_count = report->observations.count = report->text.size = 0;
    report->asked = report->replayed = 0;
    report->failure.status = GAIT_OK;
    worker->job = worker->observer.job = job;
    worker->report = worker->observer.report = report;
    worker->random.state = job->seed;
    worker->job_ticks = 0;
    worker->directions = job->directions;
    worker->was_blocked = false;
    gait_key_table_clear(&worker->observer.seen);
    rewind_to_start(worker);
}

/* ---- Choosing an attempt ---- */

static void head(gait_worker *worker, double heading)
{
    const gait_tracker *tracker = &worker->tracker;
    worker->heading = heading;
    worker->bot.target =
        v3_along(tracker->now.position, gait_heading_direction(tracker, heading), 1e4);
}

static void choose_spread(gait_worker *worker)
{
    gait_policy *policy = &worker->bot.policy;
    const gait_handling *handling = &worker->job->handling;
    bool runs = handling->top_speeds[1] > handling->top_speeds[0];
    policy->held = runs && gait_chance(&worker->random, 0.8) ? gait_action_bit(GAIT_ACTION_RUN) : 0;
    if (worker->was_blocked) {
        policy->rules[policy->rule_count++] = gait_leap_rule(0.1);
        head(worker, worker->heading);
    } else {
        int quarter = gait_random_action(&worker->random, worker->directions);
        worker->directions &= ~(1u << quarter);
        head(worker, 90.0 * quarter);
    }
    worker->spreads = true;
    worker->end = ticks_for(worker, PUSH_TIME);
}

static gait_vec3 choose_target(gait_worker *worker)
{
    gait_bounds box = worker->job->target;
    gait_vec3 within = box.min;
    within.x = gait_random_between(&worker->random, box.min.x, box.max.x);
    within.y = gait_random_between(&worker->random, box.min.y, box.max.y);
    within.z = gait_random_between(&worker->random, box.min.z, box.max.z);
    return v3_lerp(gait_bounds_nearest(box, worker->tracker.now.position), within,
                   gait_random_between(&worker->random, 0.0, 1.0));
}

static void choose_reach(gait_worker *worker)
{
    const gait_explore_job *job = worker->job;
    gait_random *random = &worker->random;
    gait_bot *bot = &worker->bot;
    bool is_plain = job->kind == GAIT_JOB_RETURN && worker->report->attempt_count == 0;
    if (is_plain) {
        bot->policy.aims = true;
    } else if (job->policy.rule_count > 0 && gait_chance(random, 0.4)) {
        bot->policy = gait_policy_mutate(random, &job->handling, job->policy);
    } else {
        bot->policy =
            gait_policy_draw(random, &job->handling, worker->tracker.terrain->has_platforms);
    }
    if (gait_chance(random, 0.03) && !is_plain)
        bot->steering = (gait_steering)gait_random_below(random, GAIT_STEERINGS);
    if (job->has_target) {
        bot->target = choose_target(worker);
        worker->floor = gait_min(worker->floor, job->target.min.y);
    } else {
        head(worker, gait_random_between(random, -180.0, 180.0));
    }
    worker->end = ticks_for(worker, is_plain ? 3.0 : gait_random_between(random, 0.3, 2.5));
}

/* To somewhere a step or two away: at a walk, and with a jump. */
static void choose_step(gait_worker *worker)
{
    const gait_explore_job *job = worker->job;
    gait_bot *bot = &worker->bot;
    double rise = job->target.min.y - worker->tracker.now.position.y;
    bool is_climb = rise > 0.8 * worker->tracker.terrain->cell_size;
    bot->target = job->target.min;
    bot->policy.stops = true;
    bot->policy.aims = job->kind == GAIT_JOB_EXIT;
    if ((worker->report->attempt_count % 2 == 1) != is_climb)
        bot->policy.rules[bot->policy.rule_count++] = gait_leap_rule(0.1);
    worker->end = ticks_for(worker, STEP_TIME);
}

static void begin_attempt(gait_worker *worker)
{
    gait_job_report *report = worker->report;
    report->first_place = worker->tracker.now.place;
    worker->tracker.touch = gait_observer_touch;
    gait_observer_begin_attempt(&worker->observer);
    worker->phase = STEERING;
    worker->bot = (gait_bot){.steering = worker->job->handling.steering};
    worker->spreads = worker->has_respawned = false;
    worker->last_discovery = worker->last_save = worker->next_turn = 0;
    worker->floor = gait_min(worker->tracker.now.stood.y, worker->tracker.now.position.y);
    if (worker->job->kind == GAIT_JOB_LAND) {
        worker->bot.policy.wait = (float)LONGEST_FLIGHT;
        worker->phase = LANDING;
        worker->phase_start = 0;
    } else if (worker->directions || worker->was_blocked) {
        choose_spread(worker);
    } else if (worker->job->kind == GAIT_JOB_EXIT || worker->job->kind == GAIT_JOB_DROP) {
        choose_step(worker);
    } else {
        choose_reach(worker);
    }
    gait_job_attempt *attempt = &report->attempts[report->attempt_count++];
    gait_route_cut(&attempt->route, 0);
    attempt->policy = worker->bot.policy;
}

/* After a fall, the states on the way down are no use as starts. */
static void drop_low_motions(gait_worker *worker)
{
    gait_observer_drop_motions(&worker->observer,
                               worker->floor - 2.0 * worker->tracker.terrain->cell_size);
}

static void end_attempt(gait_worker *worker, bool lost)
{
    gait_job_report *report = worker->report;
    gait_job_attempt *attempt = &report->attempts[report->attempt_count - 1];
    if (lost) drop_low_motions(worker);
    attempt->observations_end = report->observations.count;
    report->asked |= gait_run_player(&worker->tracker.trial->run)->input->asked;
    worker->job_ticks += attempt->route.ticks;
    worker->was_blocked = worker->spreads && !worker->was_blocked && worker->last_discovery == 0 &&
                          worker->job->handling.asked & gait_action_bit(GAIT_ACTION_JUMP);

    gait_job_kind kind = worker->job->kind;
    bool is_long = kind == GAIT_JOB_REACH || kind == GAIT_JOB_RETURN;
    uint32_t enough = kind == GAIT_JOB_LAND ? 0 : is_long ? JOB_TICKS : SHORT_JOB_TICKS;
    bool has_more = worker->directions || worker->was_blocked || worker->job_ticks < enough;
    if (has_more && report->attempt_count < GAIT_MAX_ATTEMPTS) {
        rewind_to_start(worker);
    } else {
        worker->phase = DONE;
    }
}

/* ---- Playing one ---- */

static void enter(gait_worker *worker, phase next)
{
    worker->phase = next;
    worker->phase_start = worker->observer.ticks;
}

static bool is_known(const gait_worker *worker, gait_key_kind kind)
{
    const gait_tracker *tracker = &worker->tracker;
    return gait_key_known(&worker->job->known,
                          gait_cube_key(kind, tracker->now.position, tracker->terrain->cell_size));
}

/* False once there is no more new ground to be had. */
static bool spread(gait_worker *worker)
{
    const gait_tracking *now = &worker->tracker.now;
    uint32_t ticks = worker->observer.ticks;
    if (ticks - worker->last_discovery > ticks_for(worker, SPREAD_PATIENCE) ||
        ticks > ticks_for(worker, LONGEST_SPREAD)) {
        return false;
    }
    if (!now->standing || ticks < worker->next_turn) return true;
    worker->next_turn = ticks + ticks_for(worker, 0.1);
    bool is_blocked = now->still_ticks > ticks_for(worker, BLOCKED_TIME);
    double heading = worker->heading;
    gait_visited_cells visited = {&worker->job->known, &worker->observer.seen};
    if (!gait_spread_heading(&worker->tracker, visited, is_blocked, &heading)) return false;
    if (heading != worker->heading) head(worker, heading);
    return true;
}

static bool has_returned(gait_worker *worker)
{
    const gait_explore_job *job = worker->job;
    const gait_tracking *now = &worker->tracker.now;
    double cell = worker->tracker.terrain->cell_size;
    if (!job->target_place || now->position.y < job->target.min.y - 0.3 * cell ||
        v3_distance(now->position, job->target.min) > 0.5 * cell) {
        return false;
    }
    gait_observer_add(&worker->observer, GAIT_OBSERVED_TARGET, job->target_place, now->position);
    return true;
}

/* False once it is free, or found to be stuck. A hop that ends where it began frees nobody. */
static bool struggle(gait_worker *worker)
{
    const gait_tracking *now = &worker->tracker.now;
    uint32_t ticks = worker->observer.ticks;
    double cell = worker->tracker.terrain->cell_size;
    double away = v3_distance(now->position, worker->stuck_at) / cell;
    if (away > GAIT_STILL_WITHIN) {
        worker->has_hopped = true;
        return !now->standing && !now->aloft && away < LONGEST_HOP &&
               ticks - worker->last_unmoved < ticks_for(worker, HOP_TIME);
    }
    worker->last_unmoved = ticks;
    if (ticks - worker->phase_start < gait_struggle_ticks(&worker->tracker, &worker->job->handling))
        return true;
    uint64_t key = gait_cube_key(GAIT_KEY_STUCK, worker->stuck_at, cell);
    gait_observation *stuck =
        gait_observer_add(&worker->observer, GAIT_OBSERVED_STUCK, key, worker->stuck_at);
    if (stuck) {
        stuck->ticks = worker->phase_start;
        stuck->hops = worker->has_hopped;
    }
    worker->job_ticks = JOB_TICKS;
    worker->directions = 0;
    return false;
}

/* Moves from phase to phase after a tick. False when the attempt is over. */
static bool goes_on(gait_worker *worker)
{
    const gait_tracking *now = &worker->tracker.now;
    uint32_t ticks = worker->observer.ticks;
    if (has_returned(worker)) {
        worker->job_ticks = JOB_TICKS;
        return false;
    }
    if (now->aloft && gait_tracker_outside(&worker->tracker) >
                          GAIT_LETS_GO_BEYOND * worker->tracker.terrain->cell_size)
        return false; /* it hovers there, and has not fallen */
    if (worker->phase == STEERING && ticks >= worker->end + worker->bot.waited)
        enter(worker, worker->spreads ? SPREADING : LANDING);
    if (worker->phase == SPREADING && !spread(worker)) enter(worker, LANDING);
    uint32_t spent = ticks - worker->phase_start;
    if (worker->phase == LANDING) {
        bool is_still = now->still_ticks > ticks_for(worker, BLOCKED_TIME);
        bool has_landed = now->standing || now->aloft;
        if (!has_landed && !(is_still && spent > ticks_for(worker, 1.0)))
            return spent < ticks_for(worker, LONGEST_FLIGHT);
        if (!is_still || worker->job->kind == GAIT_JOB_LAND || is_known(worker, GAIT_KEY_STUCK))
            return false;
        enter(worker, STRUGGLING);
        worker->heading = worker->bot.heading;
        worker->stuck_at = now->position;
        worker->last_unmoved = ticks;
        worker->has_hopped = false;
    }
    return worker->phase != STRUGGLING || struggle(worker);
}

/* Below everything and still going down, from an edge that it has been followed over before. */
static bool is_in_known_fall(const gait_worker *worker)
{
    const gait_tracking *now = &worker->tracker.now;
    const gait_terrain *terrain = worker->tracker.terrain;
    return now->position.y < terrain->bounds.min.y - 3.0 * terrain->cell_size &&
           now->velocity.y < -5.0 * terrain->cell_size &&
           gait_key_known(&worker->job->known, gait_fall_key(now, terrain->cell_size));
}

/* A respawn may be how a level leads on, so the attempt sees where it lands. */
static void follow_respawn(gait_worker *worker)
{
    gait_observer_add_fall(&worker->observer, GAIT_OBSERVED_SENT_BACK,
                           &worker->tracker.before_respawn);
    drop_low_motions(worker);
    if (worker->has_respawned || worker->tracker.now.outside_ticks > 0) {
        end_attempt(worker, true);
        return;
    }
    worker->bot = (gait_bot){.policy.wait = (float)LONGEST_FLIGHT};
    worker->has_respawned = true;
    enter(worker, LANDING);
}

/* Later jobs will start from new ground, and would otherwise replay the whole attempt to get there.
 */
static void note_new_place(gait_worker *worker)
{
    uint32_t ticks = worker->last_discovery = worker->observer.ticks;
    if (ticks - worker->last_save < GAIT_TICKS_BETWEEN_SAVES) return;
    worker->last_save = ticks;
    uint64_t leg = gait_leg_number(worker->job, worker->report->attempt_count - 1);
    gait_rewinder_save(&worker->rewinder, leg, ticks, &worker->report->failure);
}

static void play_tick(gait_worker *worker)
{
    gait_tracker *tracker = &worker->tracker;
    gait_observer *observer = &worker->observer;
    gait_job_report *report = worker->report;
    gait_route_step step =
        worker->phase == STRUGGLING
            ? gait_struggle_step(tracker, &worker->job->handling, worker->heading,
                                 observer->ticks - worker->phase_start)
            : gait_bot_step(&worker->bot, tracker);
    step.down &= worker->job->handling.actions;
    if (!gait_route_add(&report->attempts[report->attempt_count - 1].route, step))
        gait_fail_memory(&report->failure);
    observer->ticks++;

    size_t observations = report->observations.count;
    gait_tick_outcome outcome = gait_tracker_tick(tracker, step);
    if (outcome == GAIT_TICK_FAILED) {
        report->observations.count = observations; /* no recording can hold this tick */
        gait_observer_add_error(observer);
        if (tracker->trial->run.failure.overran) worker->job_ticks = JOB_TICKS;
        worker->directions = 0;
        end_attempt(worker, true);
    } else if (outcome == GAIT_TICK_FELL) {
        gait_observer_add_fall(observer, GAIT_OBSERVED_FALL, &tracker->before_respawn);
        end_attempt(worker, true);
    } else if (outcome == GAIT_TICK_SENT_BACK) {
        follow_respawn(worker);
    } else if (is_in_known_fall(worker)) {
        gait_observer_add_fall(observer, GAIT_OBSERVED_KNOWN_FALL, &tracker->now);
        end_attempt(worker, true);
    } else {
        bool with_motions = worker->job->wants_motions && !worker->spreads;
        if (gait_observer_look(observer, with_motions)) note_new_place(worker);
        if (!goes_on(worker) || (worker->job->has_runaways && is_known(worker, GAIT_KEY_RUNAWAY)))
            end_attempt(worker, false);
    }
}

bool gait_worker_play(gait_worker *worker, uint64_t *ticks)
{
    gait_job_report *report = worker->report;
    while (worker->phase != DONE && report->failure.status == GAIT_OK) {
        if (*ticks == 0) return false;
        --*ticks;
        if (worker->phase == REWINDING && !gait_rewinder_is_there(&worker->rewinder)) {
            report->replayed++;
            gait_rewinder_tick(&worker->rewinder, &report->failure);
            continue;
        }
        if (worker->phase == REWINDING) begin_attempt(worker);
        play_tick(worker);
    }
    return true;
}
