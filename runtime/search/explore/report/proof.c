#include "search/explore/report/proof.h"

#include "search/explore/play/bot.h"
#include "search/explore/play/struggle.h"

/* In cells. */
static const double WAYPOINT_SPACING = 0.75, ARRIVAL = 0.4, LANDING = 1.5, LONGEST_WALK = 80.0;
static const double SAME_EDGE = 1.5, SAME_STUCK_PLACE = 0.3;

/* In seconds. */
static const double BLOCKED_TIME = 0.5, LONGEST_LEAP = 4.0, LONGEST_FALL = 20.0;
static const double SHOWN_STRUGGLE = 4.0;

/* Plain walking may take this many times as long as the search's own tricks did. */
static const double SLOWEST = 1.5;

enum { WALKS = 4, PLAIN_LEAPS = 8, TRIES = 60, TICKS_PER_LOOK = 4 };

typedef struct {
    gait_vec3 position;
    uint32_t ticks; /* along the search's route */
} waypoint;

typedef enum { TRACING, TRYING, COPYING, DONE } phase;

struct gait_proof {
    gait_tracker tracker;
    gait_evidence evidence;
    gait_handling handling;
    gait_random random;
    uint64_t effort;
    phase phase;
    bool failed, touched;

    gait_route found, tidy;
    gait_route_reader reader;
    GAIT_ARRAY(waypoint) waypoints; /* the last is the goal, which may be in the air */

    /* The tidy route is good up to here. */
    size_t reached;
    uint32_t kept_ticks;
    gait_sim_snapshot kept;
    gait_tracking kept_track;

    /* The try under way. */
    int tries;
    size_t aim, furthest_walk;
    gait_bot bot;
    bool walks;
    uint32_t ticks, most_ticks;
};

static void note_touch(void *user, gait_collider_id id, const char *name)
{
    (void)id;
    gait_proof *proof = user;
    const gait_finding *finding = &proof->evidence.finding;
    if (finding->kind == GAIT_FINDING_NAME && name && strcmp(name, finding->text) == 0)
        proof->touched = true;
}

gait_proof *gait_proof_create(gait_trial *trial, const gait_terrain *terrain)
{
    gait_proof *proof = gait_allocate(NULL, sizeof *proof);
    if (!proof) return NULL;
    gait_tracker_attach(&proof->tracker, trial, terrain);
    proof->tracker.touch = note_touch;
    proof->tracker.user = proof;
    return proof;
}

void gait_proof_destroy(gait_proof *proof)
{
    if (!proof) return;
    gait_route_free(&proof->found);
    gait_route_free(&proof->tidy);
    gait_array_free(NULL, &proof->waypoints);
    gait_sim_snapshot_free(&proof->kept);
    gait_free(NULL, proof, sizeof *proof);
}

static void check(gait_proof *proof, bool succeeded)
{
    proof->failed = proof->failed || !succeeded;
}

static double cells(const gait_proof *proof, double count)
{
    return count * proof->tracker.terrain->cell_size;
}

static void replay_from_start(gait_proof *proof, phase next)
{
    gait_tracker_restart(&proof->tracker);
    proof->reader = (gait_route_reader){proof->found.steps.items, 0};
    proof->ticks = 0;
    proof->phase = next;
}

/* ---- Finishing ---- */

/* To show that it is stuck, the route goes on to try every way out. */
static void finish(gait_proof *proof)
{
    gait_tracker *tracker = &proof->tracker;
    proof->phase = DONE;
    if (proof->evidence.finding.kind != GAIT_FINDING_STUCK) return;
    uint32_t last_unmoved = proof->tidy.ticks;
    for (uint32_t i = 0; i < gait_tracker_ticks(tracker, SHOWN_STRUGGLE); i++) {
        gait_route_step step = gait_struggle_step(tracker, &proof->handling, 0.0, i);
        if (gait_tracker_tick(tracker, step) != GAIT_TICK_PLAYED) break;
        check(proof, gait_route_add(&proof->tidy, step));
        if (v3_distance(tracker->now.position, proof->evidence.finding.position) <
            cells(proof, 0.1))
            last_unmoved = proof->tidy.ticks;
    }
    gait_route_cut(&proof->tidy, last_unmoved);
}

static void copy_found_route(gait_proof *proof, size_t up_to)
{
    proof->aim = up_to;
    gait_route_cut(&proof->tidy, 0);
    check(proof, gait_route_add_steps(&proof->tidy, proof->found.steps.items,
                                      proof->waypoints.items[up_to].ticks));
    replay_from_start(proof, COPYING);
    bool is_whole = up_to == proof->waypoints.count - 1;
    if (is_whole && proof->evidence.finding.kind != GAIT_FINDING_STUCK) proof->phase = DONE;
}

static bool shows_finding(gait_proof *proof, gait_tick_outcome outcome)
{
    const gait_tracking *now = &proof->tracker.now, *fallen = &proof->tracker.before_respawn;
    gait_finding *finding = &proof->evidence.finding;
    if (finding->kind == GAIT_FINDING_FALL) {
        bool is_same = outcome == GAIT_TICK_FELL &&
                       v3_distance(fallen->edge, proof->evidence.edge) < cells(proof, SAME_EDGE) &&
                       gait_kind_of_key(gait_fall_key(fallen, cells(proof, 1.0))) <=
                           gait_kind_of_key(proof->evidence.key);
        if (!is_same) return false;
        gait_route_cut(&proof->tidy, proof->tidy.ticks - 1); /* so that it ends far below */
        finding->position = fallen->stood;
        return true;
    }
    bool is_there =
        finding->kind == GAIT_FINDING_NAME ? proof->touched && outcome != GAIT_TICK_FAILED
        : outcome != GAIT_TICK_PLAYED      ? false
        : finding->kind == GAIT_FINDING_STUCK
            ? v3_distance(now->position, finding->position) < cells(proof, SAME_STUCK_PLACE) &&
                  now->still_ticks > gait_tracker_ticks(&proof->tracker, BLOCKED_TIME / 2.0)
            : (now->standing || now->aloft) && now->place == proof->evidence.key;
    if (is_there && outcome == GAIT_TICK_PLAYED) finding->position = now->position;
    return is_there;
}

/* ---- Choosing a try ---- */

/* Whether a straight walk there looks free of walls and gaps. */
static bool looks_walkable(const gait_proof *proof, gait_vec3 to)
{
    const gait_tracker *tracker = &proof->tracker;
    const gait_character_state *player = gait_trial_walker(tracker->trial)->state;
    gait_vec3 at = player->position, down = v3_negate(player->up);
    double waist = 0.5 * player->height;
    if (v3_distance(at, to) > cells(proof, LONGEST_WALK)) return false;
    for (int left = (int)(v3_distance(at, to) / cells(proof, 0.7)) + 1; left > 0; left--) {
        gait_hit hit;
        gait_vec3 stride = v3_scale(v3_on_plane(v3_sub(to, at), player->up), 1.0 / left);
        gait_vec3 from = v3_along(at, player->up, waist), way = v3_normalized(stride);
        gait_vec3 side = v3_scale(v3_cross(way, player->up), 0.7 * player->radius);
        if (gait_tracker_ray(tracker, v3_add(from, side), way, v3_length(stride), &hit) ||
            gait_tracker_ray(tracker, v3_sub(from, side), way, v3_length(stride), &hit) ||
            !gait_tracker_ray(tracker, v3_add(from, stride), down, 4.0 * player->height, &hit)) {
            return false;
        }
        at = hit.point;
    }
    return v3_distance(at, to) < cells(proof, 0.6);
}

/* The furthest that has not been tried, or `reached`. */
static size_t next_walk(gait_proof *proof, uint64_t *ticks)
{
    size_t aim = proof->furthest_walk;
    for (uint64_t looks = 0; aim > proof->reached; aim--) {
        gait_vec3 to = proof->waypoints.items[aim].position;
        if (looks_walkable(proof, to)) break;
        if (++looks % TICKS_PER_LOOK == 0 && *ticks > 0) --*ticks;
    }
    proof->furthest_walk = aim - (aim - proof->reached + 1) / 2;
    return aim;
}

static void choose_leap(gait_proof *proof)
{
    gait_policy *policy = &proof->bot.policy;
    size_t last = proof->waypoints.count - 1;
    int leap = proof->tries - WALKS;
    proof->aim = proof->reached + 1;
    if (leap < PLAIN_LEAPS) {
        policy->aims = true;
        policy->stops = leap < 2 && proof->aim == last; /* it may be a narrow hole */
        if (leap % 2) policy->held ^= gait_action_bit(GAIT_ACTION_RUN);
        if (leap >= 2)
            policy->rules[policy->rule_count++] = gait_leap_rule(0.15 * ((leap - 2) >> 1));
    } else {
        *policy = gait_policy_draw(&proof->random, &proof->handling,
                                   proof->tracker.terrain->has_platforms);
        proof->aim += gait_random_below(&proof->random, 3);
    }
    if (proof->aim > last) proof->aim = last;
}

static void begin_try(gait_proof *proof, uint64_t *ticks)
{
    gait_tracker *tracker = &proof->tracker;
    size_t last = proof->waypoints.count - 1;
    if (proof->kept_ticks > SLOWEST * proof->found.ticks + tracker->rate) proof->effort = 0;
    if (proof->effort == 0 || proof->tries >= TRIES) {
        copy_found_route(proof, proof->effort == 0 ? last : proof->reached + 1);
        return;
    }
    gait_sim_restore(tracker->trial->run.sim, &proof->kept);
    tracker->now = proof->kept_track;
    gait_route_cut(&proof->tidy, proof->kept_ticks);
    proof->phase = TRYING;
    proof->ticks = 0;
    proof->touched = false;

    const gait_handling *handling = &proof->handling;
    proof->bot = (gait_bot){.steering = handling->steering};
    if (handling->top_speeds[1] > 1.05 * handling->top_speeds[0])
        proof->bot.policy.held = gait_action_bit(GAIT_ACTION_RUN);
    if (proof->tries < WALKS) proof->aim = next_walk(proof, ticks);
    if (proof->tries < WALKS && proof->aim == proof->reached) proof->tries = WALKS;
    proof->walks = proof->tries < WALKS;
    if (!proof->walks) choose_leap(proof);
    proof->tries++;

    proof->bot.target = proof->waypoints.items[proof->aim].position;
    double pace = gait_max(handling->top_speeds[0], cells(proof, 1.0));
    double seconds = 1.5 * v3_distance(tracker->now.position, proof->bot.target) / pace;
    proof->most_ticks = gait_tracker_ticks(tracker, seconds + LONGEST_LEAP);
}

static void keep_progress(gait_proof *proof, size_t reached, uint64_t *ticks)
{
    proof->reached = reached;
    proof->kept_ticks = proof->tidy.ticks;
    proof->kept_track = proof->tracker.now;
    check(proof, gait_sim_save(proof->tracker.trial->run.sim, &proof->kept));
    proof->tries = 0;
    proof->furthest_walk = proof->waypoints.count - 1;
    if (!proof->failed) begin_try(proof, ticks);
}

/* ---- The ticks of each phase ---- */

static bool has_arrived(const gait_proof *proof)
{
    const gait_tracking *now = &proof->tracker.now;
    if (proof->aim == proof->waypoints.count - 1 || !(now->standing || now->aloft)) return false;
    gait_vec3 away = v3_sub(now->position, proof->bot.target);
    double stride = v3_length(now->velocity) / proof->tracker.rate;
    if (v3_length(away) < cells(proof, ARRIVAL) + stride / 2.0) return true;
    gait_vec3 up = gait_trial_walker(proof->tracker.trial)->state->up;
    double beyond = proof->bot.arrived ? 3.0 * LANDING : LANDING;
    return !proof->walks && proof->tries > WALKS + 2 && proof->ticks > 1 &&
           fabs(v3_dot(away, up)) < cells(proof, 0.3) && v3_length(away) < cells(proof, beyond) &&
           (proof->bot.arrived || looks_walkable(proof, proof->bot.target));
}

static void try_tick(gait_proof *proof, uint64_t *ticks)
{
    gait_tracker *tracker = &proof->tracker;
    gait_route_step step = gait_bot_step(&proof->bot, tracker);
    step.down &= proof->handling.actions;
    check(proof, gait_route_add(&proof->tidy, step));
    gait_tick_outcome outcome = gait_tracker_tick(tracker, step);
    proof->ticks++;
    if (proof->effort > 0) proof->effort--;
    if (outcome == GAIT_TICK_FAILED && tracker->trial->run.failure.overran) proof->effort = 0;

    bool may_fall = proof->evidence.finding.kind == GAIT_FINDING_FALL && tracker->now.over_nothing;
    uint32_t most = may_fall ? proof->most_ticks + gait_tracker_ticks(tracker, LONGEST_FALL)
                             : proof->most_ticks + proof->bot.waited;
    bool is_blocked =
        proof->ticks - proof->bot.waited > gait_tracker_ticks(tracker, BLOCKED_TIME) &&
        tracker->now.still_ticks > gait_tracker_ticks(tracker, BLOCKED_TIME);
    bool has_missed = proof->bot.arrived && tracker->now.standing &&
                      v3_distance(tracker->now.position, proof->bot.target) > cells(proof, 6.0);
    if (shows_finding(proof, outcome)) {
        finish(proof);
    } else if (outcome == GAIT_TICK_PLAYED && has_arrived(proof)) {
        keep_progress(proof, proof->aim, ticks);
    } else if (outcome != GAIT_TICK_PLAYED || proof->ticks > most || is_blocked || has_missed ||
               (tracker->now.over_nothing && !may_fall &&
                tracker->now.position.y < tracker->terrain->bounds.min.y)) {
        begin_try(proof, ticks);
    }
}

static void trace_tick(gait_proof *proof, uint64_t *ticks)
{
    const gait_tracking *now = &proof->tracker.now;
    if (proof->ticks < proof->found.ticks) {
        gait_tracker_tick(&proof->tracker, gait_route_read(&proof->reader));
        waypoint here = {now->position, ++proof->ticks};
        const waypoint *last = &proof->waypoints.items[proof->waypoints.count - 1];
        bool has_left_ground = now->air_ticks == 1 && here.ticks - 1 > last->ticks;
        if (has_left_ground) here = (waypoint){now->stood, here.ticks - 1};
        bool is_next = (now->standing || now->aloft) &&
                       v3_distance(here.position, last->position) > cells(proof, WAYPOINT_SPACING);
        if ((is_next || has_left_ground) && here.ticks < proof->found.ticks)
            check(proof, gait_array_push(NULL, &proof->waypoints, here));
        return;
    }
    bool is_fall = proof->evidence.finding.kind == GAIT_FINDING_FALL && now->over_nothing;
    waypoint goal = {is_fall ? now->past_edge : proof->evidence.finding.position,
                     proof->found.ticks};
    check(proof, gait_array_push(NULL, &proof->waypoints, goal));
    if (proof->failed) return;
    gait_tracker_restart(&proof->tracker);
    gait_route_cut(&proof->tidy, 0);
    keep_progress(proof, 0, ticks);
}

static void copy_tick(gait_proof *proof, uint64_t *ticks)
{
    if (proof->ticks < proof->tidy.ticks) {
        gait_tracker_tick(&proof->tracker, gait_route_read(&proof->reader));
        proof->ticks++;
        if (proof->effort > 0) proof->effort--;
    } else if (proof->aim == proof->waypoints.count - 1) {
        finish(proof);
    } else {
        keep_progress(proof, proof->aim, ticks);
    }
}

void gait_proof_begin(gait_proof *proof, const gait_evidence *evidence,
                      const gait_handling *handling, uint64_t effort)
{
    proof->evidence = *evidence;
    proof->handling = *handling;
    proof->random.state = evidence->key;
    proof->effort = evidence->finding.kind == GAIT_FINDING_ERROR ? 0 : effort;
    proof->waypoints.count = 0;
    proof->failed =
        !gait_route_to(evidence->point, &proof->found) ||
        !gait_array_push(NULL, &proof->waypoints, (waypoint){proof->tracker.terrain->spawn, 0});
    replay_from_start(proof, TRACING);
}

bool gait_proof_work(gait_proof *proof, uint64_t *ticks)
{
    while (proof->phase != DONE && !proof->failed) {
        if (*ticks == 0) return false;
        --*ticks;
        if (proof->phase == TRACING) {
            trace_tick(proof, ticks);
        } else if (proof->phase == TRYING) {
            try_tick(proof, ticks);
        } else {
            copy_tick(proof, ticks);
        }
    }
    return true;
}

const gait_route *gait_proof_route(const gait_proof *proof, gait_vec3 *position)
{
    *position = proof->evidence.finding.position;
    return proof->failed ? NULL : &proof->tidy;
}
