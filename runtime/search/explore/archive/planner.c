/* Most choices are tournaments: the best of a few that are drawn at random. They need no sorted
 * list or spatial index, and a small draw now and then keeps the search from being too greedy. */
#include "search/explore/archive/planner.h"

#include "search/explore/archive/exits.h"
#include "search/explore/play/spread.h"

/* Of the jobs. What spreading and returning leave is shared out in turn. */
static const double SPREAD_SHARE = 0.65, RETURN_SHARE = 0.12, MOST_RETURN_SHARE = 0.6;
static const double PROGRESS_SHARE = 0.08, WANDER_SHARE = 0.08, GOAL_SHARE = 0.75;
static const double HOLE_SHARE = 0.3, EXIT_SHARE = 0.5;
static const double FRONTIER_SHARE = 0.8; /* of spreading */
static const double SAVED_SHARE = 0.4;    /* see plan_late_frontier */

enum { LARGEST_DRAW_BITS = 9, RECENT = 2000 };

bool gait_planner_start(gait_planner *planner, const gait_terrain *terrain)
{
    bool started = true;
    for (uint32_t i = 0; started && i < terrain->ground.count; i++)
        started = gait_array_push(NULL, &planner->open_ground, i);
    for (uint32_t i = 0; started && i < terrain->landmarks.count; i++) {
        const gait_landmark *landmark = &terrain->landmarks.items[i];
        double distance =
            v3_distance(terrain->spawn, gait_bounds_nearest(landmark->bounds, terrain->spawn));
        if (landmark->trigger || landmark->named || landmark->moves || landmark->ground_count > 0)
            started =
                gait_array_push(NULL, &planner->goals, (gait_landmark_goal){i, 0, (float)distance});
    }
    return started;
}

static uint32_t any_of(gait_planner *planner, size_t count)
{
    return gait_random_below(&planner->random, count);
}

static gait_vec3 position_of(const gait_start_state *start)
{
    return v3_from_floats(start->position);
}

static void start_from(gait_explore_job *job, gait_start_state *start)
{
    job->start = start->point;
    if (start->point.leg) job->policy = ((const gait_found_leg *)start->point.leg)->policy;
    if (start->tries < UINT16_MAX) start->tries++;
}

static void aim_at(gait_explore_job *job, gait_bounds target)
{
    job->target = target;
    job->has_target = true;
}

/* ---- Spreading ---- */

/* Whether ground was sampled in that cell, or a step above or below it. Where samples are two cells
 * apart, one stands for the cells at its low sides too. */
static bool has_ground(const gait_terrain *terrain, uint64_t key)
{
    for (int i = 0; i < 12; i++) {
        uint64_t near = gait_key_beside(key, i / 3 % 2, i % 3 - 1, i / 6);
        uint32_t index = gait_key_find(&terrain->ground_keys, near);
        if (index == GAIT_NO_INDEX) continue;
        if (i < 3 || (double)terrain->ground.items[index].size > terrain->cell_size) return true;
    }
    return false;
}

/* Jobs that are open together know nothing of each other's finds, so those from neighbouring places
 * would all cover the same ground. Where many places are waiting, they are taken out of order. */
static size_t next_place(gait_place_cursor *cursor, size_t places)
{
    enum { BLOCK = 2048, STRIDE = 781 };
    size_t within = cursor->count % BLOCK, first = cursor->count++ - within;
    if (within == 0) cursor->shuffles = places - first >= 2 * (size_t)BLOCK;
    return first + (cursor->shuffles ? within * STRIDE % BLOCK : within);
}

/* Each place is set out from twice: soon toward ground that lies beside it, and later every other
 * way that is unknown. Those are mostly walls and edges, which would hold up the frontier. */
static bool spread_from_next(gait_search_archive *archive, gait_place_cursor *cursor,
                             bool only_to_ground, gait_explore_job *job)
{
    while (cursor->count < archive->places.count) {
        gait_place *place = &archive->places.items[next_place(cursor, archive->places.count)];
        place->has_spread = place->has_spread || !only_to_ground;
        if (gait_kind_of_key(place->key) != GAIT_KEY_GROUND) continue;
        job->directions =
            gait_unknown_sides(&archive->keys, place->key) & ~(unsigned)place->directions;
        if (only_to_ground) job->directions &= ~(unsigned)place->walls;
        for (unsigned quarter = 0; only_to_ground && quarter < 4; quarter++) {
            if (job->directions & 1u << quarter &&
                !has_ground(archive->terrain, gait_key_at_side(place->key, quarter)))
                job->directions &= ~(1u << quarter);
        }
        if (!job->directions) continue;
        place->directions |= (uint8_t)job->directions;
        job->kind = GAIT_JOB_SPREAD;
        job->start = place->start.point;
        return true;
    }
    return false;
}

static bool plan_frontier(gait_planner *planner, gait_search_archive *archive,
                          gait_explore_job *job)
{
    bool planned = spread_from_next(archive, &planner->frontier, true, job);
    planner->frontier_jobs += planned;
    return planned;
}

/* One hard jump, late in a search, may open a whole roof. The frontier then gets the share of the
 * jobs that it had no use for before. */
static bool plan_late_frontier(gait_planner *planner, gait_search_archive *archive,
                               gait_explore_job *job)
{
    return (double)planner->frontier_jobs < SAVED_SHARE * (double)planner->jobs &&
           gait_chance(&planner->random, FRONTIER_SHARE) && plan_frontier(planner, archive, job);
}

static bool plan_spread(gait_planner *planner, gait_search_archive *archive, gait_explore_job *job)
{
    return (gait_chance(&planner->random, FRONTIER_SHARE) &&
            plan_frontier(planner, archive, job)) ||
           spread_from_next(archive, &planner->spread, false, job);
}

static bool plan_drop(gait_planner *planner, const gait_search_archive *archive,
                      gait_explore_job *job)
{
    if (planner->next_hole == archive->holes.count || !gait_chance(&planner->random, HOLE_SHARE))
        return false;
    const gait_event_place *hole = &archive->holes.items[planner->next_hole++];
    job->kind = GAIT_JOB_DROP;
    job->start = hole->point;
    aim_at(job, (gait_bounds){hole->position, hole->position});
    return true;
}

/* ---- Returning ---- */

/* A little above it, so that one who flies there clears the ground. */
static void return_to(gait_explore_job *job, const gait_search_archive *archive, uint32_t place)
{
    const gait_place *to = &archive->places.items[place];
    gait_vec3 above = v3_along(position_of(&to->start), GAIT_UP, 0.3 * archive->terrain->cell_size);
    job->target_place = to->key;
    aim_at(job, (gait_bounds){above, above});
}

static bool plan_exit(gait_planner *planner, gait_search_archive *archive, gait_explore_job *job)
{
    gait_indices *exits = &planner->exits;
    if (exits->count == 0 || !gait_chance(&planner->random, EXIT_SHARE)) return false;
    while (exits->count > 0) {
        uint32_t *drawn = &exits->items[any_of(planner, exits->count)], from = *drawn;
        *drawn = exits->items[--exits->count];
        gait_exit exit;
        if (gait_has_way_back(&archive->returns, from) || !gait_untried_exit(archive, from, &exit))
            continue;
        archive->places.items[from].tried_rise = (float)exit.rise;
        job->kind = GAIT_JOB_EXIT;
        job->start = archive->places.items[from].start.point;
        aim_at(job, (gait_bounds){exit.position, exit.position});
        if (exit.place != GAIT_NO_INDEX) return_to(job, archive, exit.place);
        return true;
    }
    return false;
}

/* Where it came from, or some place with a way back that is near. */
static uint32_t place_to_return_to(gait_planner *planner, const gait_search_archive *archive,
                                   uint32_t from)
{
    const gait_place *places = archive->places.items;
    uint32_t best = from;
    while (best != GAIT_NO_INDEX && !gait_has_way_back(&archive->returns, best))
        best = places[best].came_from;
    if (best == GAIT_NO_INDEX) best = 0;
    if (places[from].return_jobs == 0) return best;

    gait_vec3 at = position_of(&places[from].start);
    double nearest = HUGE_VAL;
    for (uint32_t i = 4u << any_of(planner, 7); i > 0; i--) {
        uint32_t other = any_of(planner, archive->places.count);
        double distance = v3_distance(at, position_of(&places[other].start));
        if (distance >= nearest || !gait_has_way_back(&archive->returns, other)) continue;
        nearest = distance;
        best = other;
    }
    return best;
}

/* Most places with no way back are only where an attempt ended. In a trap the player lingers. */
static double suspicion(const gait_place *place)
{
    return (1.0 + gait_min(place->dwell / 30.0, 4.0)) / (1.0 + place->return_jobs);
}

static bool plan_return(gait_planner *planner, gait_search_archive *archive, bool winding_up,
                        gait_explore_job *job)
{
    const gait_returns *returns = &archive->returns;
    if (returns->stranded.count == 0) return false;
    gait_place *places = archive->places.items;
    uint32_t from = GAIT_NO_INDEX;
    for (int i = 0; i < 6; i++) {
        uint32_t other = returns->stranded.items[any_of(planner, returns->stranded.count)];
        if (from == GAIT_NO_INDEX || suspicion(&places[other]) > suspicion(&places[from]))
            from = other;
    }
    /* A level may be one-way from end to end, so the share that they can take shrinks. */
    double share = (winding_up ? 3.0 : 1.0) * RETURN_SHARE * suspicion(&places[from]);
    double most = winding_up
                      ? MOST_RETURN_SHARE
                      : gait_max(MOST_RETURN_SHARE / (1.0 + (double)planner->return_jobs / 50.0),
                                 RETURN_SHARE);
    if (!gait_chance(&planner->random, gait_min(share, most))) return false;
    planner->return_jobs++;

    if (planner->exits.count == 0 && !gait_list_exits(archive, from, &planner->exits))
        planner->failed = true;

    job->kind = GAIT_JOB_RETURN;
    return_to(job, archive, place_to_return_to(planner, archive, from));
    start_from(job, &places[from].start);
    if (places[from].return_jobs < UINT16_MAX) places[from].return_jobs++;
    return true;
}

/* ---- Reaching ---- */

/* Recent ones more often, so that a new foothold is soon built on. */
static gait_start_state *any_start(gait_planner *planner, gait_search_archive *archive,
                                   bool only_places)
{
    bool is_place = archive->places.count > 0 && (only_places || any_of(planner, 3) == 0);
    size_t count = is_place ? archive->places.count : archive->motions.count;
    size_t among = count > RECENT && any_of(planner, 3) == 0 ? RECENT : count;
    size_t index = count - 1 - any_of(planner, among);
    return is_place ? &archive->places.items[index].start : &archive->motions.items[index];
}

/* The start that seems best placed to get there. How much speed, height and freshness count is
 * drawn anew each time, since no one balance suits every level. */
static gait_start_state *start_near(gait_planner *planner, gait_search_archive *archive,
                                    gait_bounds target)
{
    gait_random *random = &planner->random;
    double cell = archive->terrain->cell_size;
    double foresight = gait_chance(random, 0.5) ? gait_random_between(random, 0.0, 1.0)
                                                : gait_random_between(random, 0.0, 8.0);
    double climb = gait_random_between(random, 0.0, 6.0);
    double staleness = gait_random_between(random, 0.5, 4.0) * cell;
    bool only_places = gait_chance(random, 0.2);

    gait_start_state *best = NULL;
    double least = HUGE_VAL;
    for (uint32_t i = 2u << any_of(planner, LARGEST_DRAW_BITS) | 16u; i > 0; i--) {
        gait_start_state *start = any_start(planner, archive, only_places);
        gait_vec3 at = position_of(start), velocity = v3_from_floats(start->velocity);
        gait_vec3 to = v3_sub(gait_bounds_nearest(target, at), at);
        double level = sqrt(to.x * to.x + to.z * to.z);
        double closing = level > 0.0 ? (velocity.x * to.x + velocity.z * to.z) / level : 0.0;
        double rise = to.y - velocity.y * fabs(velocity.y) / (40.0 * cell);
        double cost = level - foresight * closing + climb * gait_max(rise, -1.0 * cell) +
                      staleness * (start->tries + 0.5 * start->presses);
        if (best && cost >= least) continue;
        least = cost;
        best = start;
    }
    return best;
}

/* NULL if all have been reached. */
static gait_landmark_goal *choose_goal(gait_planner *planner, const gait_search_archive *archive)
{
    const gait_terrain *terrain = archive->terrain;
    uint32_t drawn[8], count = 0;
    for (uint32_t wanted = 1 + any_of(planner, 8); count < wanted && planner->goals.count > 0;) {
        gait_landmark_goal *goal =
            &planner->goals.items[drawn[count++] = any_of(planner, planner->goals.count)];
        if (!archive->landmarks_reached.items[goal->landmark]) continue;
        *goal = planner->goals.items[--planner->goals.count];
        count = 0;
    }
    gait_landmark_goal *best = NULL;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        gait_landmark_goal *goal = &planner->goals.items[drawn[i]];
        const gait_landmark *landmark = &terrain->landmarks.items[goal->landmark];
        double cost =
            (goal->jobs + 1.0) * (1.0 + (double)goal->distance / (10.0 * terrain->cell_size));
        if (landmark->trigger) cost /= 8.0;
        if (best && cost >= least) continue;
        least = cost;
        best = goal;
    }
    return best;
}

static bool plan_goal(gait_planner *planner, gait_search_archive *archive, gait_explore_job *job)
{
    gait_landmark_goal *goal = choose_goal(planner, archive);
    if (!goal) return false;
    const gait_landmark *landmark = &archive->terrain->landmarks.items[goal->landmark];
    gait_bounds target = landmark->bounds;
    if (!landmark->trigger && landmark->ground_count == 0 && gait_chance(&planner->random, 0.7))
        target.min.y = target.max.y;
    gait_start_state *start = start_near(planner, archive, target);
    gait_vec3 at = position_of(start);
    goal->jobs++;
    goal->distance =
        (float)gait_min((double)goal->distance, v3_distance(at, gait_bounds_nearest(target, at)));
    aim_at(job, target);
    start_from(job, start);
    return true;
}

/* The nearest of some samples of ground that have not been reached, or GAIT_NO_INDEX. */
static uint32_t open_ground_near(gait_planner *planner, const gait_search_archive *archive,
                                 gait_vec3 at)
{
    gait_indices *open = &planner->open_ground;
    uint32_t best = GAIT_NO_INDEX;
    double nearest = HUGE_VAL;
    for (uint32_t left = 1u << any_of(planner, LARGEST_DRAW_BITS); left > 0 && open->count > 0;) {
        uint32_t *index = &open->items[any_of(planner, open->count)];
        if (archive->ground_reached.items[*index]) {
            *index = open->items[--open->count];
            continue;
        }
        left--;
        double distance = v3_distance(at, archive->terrain->ground.items[*index].position);
        if (distance >= nearest) continue;
        nearest = distance;
        best = *index;
    }
    return best;
}

static bool plan_ground(gait_planner *planner, gait_search_archive *archive, gait_explore_job *job)
{
    gait_vec3 somewhere = position_of(any_start(planner, archive, true));
    uint32_t index = open_ground_near(planner, archive, somewhere);
    if (index == GAIT_NO_INDEX) return false;
    gait_vec3 point = archive->terrain->ground.items[index].position;
    aim_at(job, (gait_bounds){point, point});
    start_from(job, start_near(planner, archive, job->target));
    return true;
}

/* From a state in which triggers have been set off, toward anything that is still to be reached. */
static bool plan_progress(gait_planner *planner, gait_search_archive *archive,
                          gait_explore_job *job)
{
    size_t count = archive->progress.count;
    gait_start_state *best = NULL;
    for (int i = 0; i < 4 && count > 0; i++) {
        size_t among = i % 2 && count > 32 ? 32 : count;
        uint32_t index = archive->progress.items[count - 1 - any_of(planner, among)];
        gait_start_state *start = &archive->motions.items[index];
        if (!best || start->tries < best->tries) best = start;
    }
    if (!best) return false;
    const gait_landmark_goal *goal = any_of(planner, 2) ? choose_goal(planner, archive) : NULL;
    if (goal) aim_at(job, archive->terrain->landmarks.items[goal->landmark].bounds);
    start_from(job, best);
    return true;
}

static void plan_wander(gait_planner *planner, gait_search_archive *archive, gait_explore_job *job)
{
    gait_start_state *best = NULL;
    bool only_places = gait_chance(&planner->random, 0.6);
    for (int i = 0; i < 3; i++) {
        gait_start_state *start = any_start(planner, archive, only_places);
        if (!best || start->tries < best->tries) best = start;
    }
    start_from(job, best);
}

/* Short jobs that something just found calls for. They soon run out. */
static bool plan_follow_up(gait_planner *planner, gait_search_archive *archive,
                           gait_explore_job *job)
{
    return plan_late_frontier(planner, archive, job) || plan_drop(planner, archive, job) ||
           plan_exit(planner, archive, job);
}

gait_explore_job gait_plan_job(gait_planner *planner, gait_search_archive *archive, bool winding_up)
{
    gait_random *random = &planner->random;
    gait_explore_job job = {
        .kind = planner->jobs == 0 ? GAIT_JOB_LAND : GAIT_JOB_REACH,
        .number = planner->jobs,
        .seed = gait_random_bits(random),
        .known = archive->keys,
        .handling = archive->handling,
        .wants_motions =
            archive->motions.count<GAIT_MAX_MOTIONS, .has_runaways = archive->overruns> 0};
    planner->jobs++;
    bool planned = job.kind == GAIT_JOB_LAND || plan_follow_up(planner, archive, &job) ||
                   plan_return(planner, archive, winding_up, &job) ||
                   (gait_chance(random, SPREAD_SHARE) && plan_spread(planner, archive, &job)) ||
                   (gait_chance(random, PROGRESS_SHARE) && plan_progress(planner, archive, &job)) ||
                   (!gait_chance(random, WANDER_SHARE) &&
                    ((gait_chance(random, GOAL_SHARE) && plan_goal(planner, archive, &job)) ||
                     plan_ground(planner, archive, &job)));
    if (!planned) plan_wander(planner, archive, &job);
    return job;
}

bool gait_planner_has_spread(const gait_planner *planner, const gait_search_archive *archive)
{
    return planner->spread.count == archive->places.count &&
           planner->next_hole == archive->holes.count;
}

bool gait_planner_has_reached_all(const gait_planner *planner)
{
    return planner->goals.count == 0 && planner->open_ground.count == 0;
}

void gait_planner_free(gait_planner *planner)
{
    gait_array_free(NULL, &planner->exits);
    gait_array_free(NULL, &planner->goals);
    gait_array_free(NULL, &planner->open_ground);
}
