#include "search/explore/archive/archive.h"

/* In cells: how near a place must be to a sample of ground, and to its plane. */
static const double GROUND_REACH = 1.1, GROUND_THICKNESS = 0.35;

/* A route takes the place of another only if it is this much shorter, since the states that were
 * saved for the old one are then of no use. */
static const double SHORTER = 0.6;

enum { MAX_NAMES = 100000, MAX_ERRORS = 16 };

/* One attempt on its way into the archive. */
typedef struct {
    gait_search_archive *archive;
    const gait_explore_job *job;
    const gait_job_report *report;
    const gait_job_attempt *attempt;
    int worker;
    gait_found_leg *leg; /* made once something is kept */
    uint32_t kept_ticks;
    uint32_t place, place_ticks; /* the last that it was in, and since when */
    bool failed;
} merger;

static void check(merger *merge, bool succeeded)
{
    merge->failed = merge->failed || !succeeded;
}

static uint32_t depth_of(const merger *merge, const gait_observation *observation)
{
    return gait_point_depth(merge->job->start) + observation->ticks;
}

static gait_route_point keep(merger *merge, uint32_t ticks)
{
    if (ticks == 0) return merge->job->start;
    gait_search_archive *archive = merge->archive;
    if (!merge->leg) {
        merge->leg = gait_pool_take(&archive->pool, sizeof *merge->leg);
        check(merge, merge->leg);
        if (!merge->leg) return merge->job->start;
        gait_route_point from = merge->job->start;
        uint64_t number =
            gait_leg_number(merge->job, (size_t)(merge->attempt - merge->report->attempts));
        *merge->leg = (gait_found_leg){
            {from, gait_point_depth(from), number, NULL}, merge->attempt->policy, merge->worker};
    }
    if (ticks > merge->kept_ticks) merge->kept_ticks = ticks;
    return (gait_route_point){&merge->leg->leg, ticks};
}

static void finish_leg(merger *merge)
{
    if (!merge->leg) return;
    const gait_route_step *steps = merge->attempt->route.steps.items;
    size_t count = 0;
    for (uint32_t ticks = 0; ticks < merge->kept_ticks;) ticks += steps[count++].ticks;
    gait_route_step *copy = gait_pool_take(&merge->archive->pool, count * sizeof *copy);
    check(merge, copy);
    if (copy) merge->leg->leg.steps = memcpy(copy, steps, count * sizeof *copy);
}

static void to_floats(gait_vec3 v, float floats[3])
{
    floats[0] = (float)v.x;
    floats[1] = (float)v.y;
    floats[2] = (float)v.z;
}

static gait_start_state start_at(gait_route_point point, gait_vec3 position, gait_vec3 velocity)
{
    gait_start_state start = {.point = point};
    to_floats(position, start.position);
    to_floats(velocity, start.velocity);
    return start;
}

static void reach_ground_near(merger *merge, const gait_observation *place)
{
    gait_search_archive *archive = merge->archive;
    const gait_terrain *terrain = archive->terrain;
    for (int i = 0; i < GAIT_KEYS_AROUND; i++) {
        uint64_t key = gait_key_around(place->key, i);
        uint32_t index = gait_key_find(&terrain->ground_keys, key);
        if (index == GAIT_NO_INDEX || archive->ground_reached.items[index]) continue;
        const gait_explore_ground *ground = &terrain->ground.items[index];
        gait_vec3 away = v3_sub(place->position, ground->position);
        bool is_near = v3_length(away) <= GROUND_REACH * terrain->cell_size &&
                       fabs(v3_dot(away, v3_from_floats(ground->normal))) <=
                           GROUND_THICKNESS * terrain->cell_size;
        if (!is_near && key != place->key) continue;
        archive->ground_reached.items[index] = true;
        check(merge, gait_array_push(NULL, &archive->new_ground, index));
    }
}

static void count_square(merger *merge, const gait_observation *place)
{
    gait_search_archive *archive = merge->archive;
    bool has_above = gait_key_known(&archive->keys, gait_key_beside(place->key, 0, 1, 0));
    bool has_below = gait_key_known(&archive->keys, gait_key_beside(place->key, 0, -1, 0));
    if (has_above || has_below) return;
    /* A player can stand past an edge, so a square may be partly or wholly over nothing. */
    archive->ground_quarters += (uint64_t)(4 - __builtin_popcount(place->open_quarters));
    check(merge, gait_array_push(NULL, &archive->find_times, archive->ticks + place->ticks));
}

static uint32_t add_place(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    uint32_t index = (uint32_t)archive->places.count;
    bool is_aloft = gait_kind_of_key(observation->key) == GAIT_KEY_ALOFT;
    gait_place place = {start_at(keep(merge, observation->ticks), observation->position, GAIT_ZERO),
                        observation->key, .came_from = merge->place, .tried_rise = HUGE_VALF,
                        .walls = observation->walls};
    gait_explore_cell cell = {observation->key, observation->position,
                              .collider = observation->collider, .aloft = is_aloft,
                              .moving = observation->moving};
    to_floats(observation->other, cell.normal);
    check(merge, gait_array_reserve(NULL, &archive->places, index + 1) &&
                     gait_returns_add_place(&archive->returns) &&
                     gait_array_push(NULL, &archive->places, place) &&
                     gait_key_add(&archive->keys, observation->key, index) &&
                     gait_array_push(NULL, &archive->new_cells, cell));
    if (merge->failed) return GAIT_NO_INDEX;
    if (!is_aloft) {
        count_square(merge, observation);
        reach_ground_near(merge, observation);
    }
    if (index == 0) check(merge, gait_returns_mark(&archive->returns, index));
    return index;
}

static void leave_place(merger *merge, uint32_t ticks)
{
    if (merge->place == GAIT_NO_INDEX || ticks < merge->place_ticks) return;
    uint32_t *dwell = &merge->archive->places.items[merge->place].dwell;
    if (*dwell < UINT32_MAX / 2) *dwell += ticks - merge->place_ticks;
}

static void see_place(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    uint32_t index = gait_key_find(&archive->keys, observation->key);
    if (index == GAIT_NO_INDEX) {
        index = add_place(merge, observation);
    } else if (observation->kind == GAIT_OBSERVED_PLACE) {
        gait_start_state *start = &archive->places.items[index].start;
        if (depth_of(merge, observation) < SHORTER * gait_point_depth(start->point) - 30.0) {
            start->point = keep(merge, observation->ticks);
            to_floats(observation->position, start->position);
        }
    }
    if (merge->failed) return;
    if (merge->place != GAIT_NO_INDEX)
        check(merge, gait_returns_add_step(&archive->returns, merge->place, index));
    leave_place(merge, observation->ticks - observation->flight);
    merge->place = index;
    merge->place_ticks = observation->ticks;
}

static void see_motion(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    uint32_t index = gait_key_find(&archive->keys, observation->key);
    if (index == GAIT_NO_INDEX) {
        index = (uint32_t)archive->motions.count;
        if (index >= GAIT_MAX_MOTIONS) return;
        check(merge, gait_array_push(NULL, &archive->motions, (gait_start_state){0}) &&
                         gait_key_add(&archive->keys, observation->key, index) &&
                         (gait_kind_of_key(observation->key) != GAIT_KEY_PROGRESS ||
                          gait_array_push(NULL, &archive->progress, index)));
    } else if (observation->presses >= archive->motions.items[index].presses) {
        return;
    }
    if (merge->failed) return;
    gait_start_state *start = &archive->motions.items[index];
    *start = start_at(keep(merge, observation->ticks), observation->position, observation->other);
    start->presses = observation->presses;
}

/* Adds it, or gives it this route if that is shorter. It ends `early` ticks before the observation.
 */
static gait_event_place *see_event(merger *merge, gait_event_places *list,
                                   const gait_observation *observation, uint32_t early)
{
    gait_search_archive *archive = merge->archive;
    uint32_t index = gait_key_find(&archive->keys, observation->key);
    if (index == GAIT_NO_INDEX) {
        index = (uint32_t)list->count;
        gait_event_place event = {.key = observation->key};
        if (observation->text != GAIT_NO_INDEX) {
            const char *text = merge->report->text.bytes + observation->text;
            event.text = gait_pool_string(&archive->pool, text, strlen(text));
        }
        check(merge, !archive->pool.failed && gait_array_push(NULL, list, event) &&
                         gait_key_add(&archive->keys, observation->key, index));
    } else if (depth_of(merge, observation) >= 0.9 * gait_point_depth(list->items[index].point)) {
        return NULL;
    }
    if (merge->failed) return NULL;
    gait_event_place *event = &list->items[index];
    event->point = keep(merge, observation->ticks - early);
    event->position = observation->position;
    event->edge = observation->other;
    event->hops = observation->hops;
    return event;
}

static void see_touch(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    uint32_t landmark = gait_terrain_landmark(archive->terrain, observation->collider);
    if (landmark != GAIT_NO_INDEX) archive->landmarks_reached.items[landmark] = true;
    size_t count = archive->names.count;
    if (observation->key && count < MAX_NAMES) see_event(merge, &archive->names, observation, 0);
    if (archive->names.count > count) archive->last_name_time = archive->ticks + observation->ticks;
}

/* Being sent back on purpose is a way back. Falling out of the level is none. */
static void see_fall(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    uint32_t index = gait_key_find(&archive->keys, observation->key);
    bool was_meant = index == GAIT_NO_INDEX || archive->falls.items[index].meant;
    bool is_meant = observation->kind == GAIT_OBSERVED_KNOWN_FALL
                        ? was_meant
                        : observation->kind == GAIT_OBSERVED_SENT_BACK;
    if (index != GAIT_NO_INDEX && was_meant && !is_meant) {
        /* Where only some falls from an edge are meant, the others are what matters. */
        archive->falls.items[index] =
            (gait_event_place){observation->key, keep(merge, observation->ticks - 1),
                               observation->position, .edge = observation->other};
    } else if (index == GAIT_NO_INDEX || (observation->kind == GAIT_OBSERVED_FALL && !was_meant)) {
        gait_event_place *fall = see_event(merge, &archive->falls, observation, 1);
        if (fall) fall->meant = is_meant;
    }
    if (is_meant && merge->place != GAIT_NO_INDEX)
        check(merge, gait_returns_mark(&archive->returns, merge->place));
    merge->place = GAIT_NO_INDEX;
}

/* A runaway costs as much as thousands of ticks, so what seems to cause one is avoided. */
static void avoid_runaway(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    const gait_route *route = &merge->attempt->route;
    const gait_route_step *last = &route->steps.items[route->steps.count - 1];
    gait_actions before = last->ticks > 1 ? last->down : route->steps.count > 1 ? last[-1].down : 0;
    gait_actions pressed = last->down & ~before;
    uint64_t key =
        gait_cube_key(GAIT_KEY_RUNAWAY, observation->position, archive->terrain->cell_size);
    archive->overruns++;
    if (archive->handling.actions & ~(pressed & archive->suspects))
        archive->handling.actions &= ~(pressed & archive->suspects);
    archive->handling.asked &= archive->handling.actions;
    archive->suspects |= pressed;
    if (!pressed && !gait_key_known(&archive->keys, key))
        check(merge, gait_key_add(&archive->keys, key, 0));
}

static void see(merger *merge, const gait_observation *observation)
{
    gait_search_archive *archive = merge->archive;
    switch (observation->kind) {
    case GAIT_OBSERVED_PLACE:
    case GAIT_OBSERVED_TARGET: see_place(merge, observation); break;
    case GAIT_OBSERVED_MOTION: see_motion(merge, observation); break;
    case GAIT_OBSERVED_TOUCH: see_touch(merge, observation); break;
    case GAIT_OBSERVED_FALL:
    case GAIT_OBSERVED_SENT_BACK:
    case GAIT_OBSERVED_KNOWN_FALL: see_fall(merge, observation); break;
    case GAIT_OBSERVED_HOLE: see_event(merge, &archive->holes, observation, 0); break;
    case GAIT_OBSERVED_STUCK: see_event(merge, &archive->stuck, observation, 0); break;
    case GAIT_OBSERVED_ERROR:
        if (archive->errors.count < MAX_ERRORS) see_event(merge, &archive->errors, observation, 1);
        if (observation->overran) avoid_runaway(merge, observation);
        merge->place = GAIT_NO_INDEX;
        break;
    }
}

bool gait_search_archive_start(gait_search_archive *archive)
{
    const gait_terrain *terrain = archive->terrain;
    bool started = gait_array_push(NULL, &archive->motions,
                                   start_at((gait_route_point){0}, terrain->spawn, GAIT_ZERO));
    while (started && archive->ground_reached.count < terrain->ground.count)
        started = gait_array_push(NULL, &archive->ground_reached, false);
    while (started && archive->landmarks_reached.count < terrain->landmarks.count)
        started = gait_array_push(NULL, &archive->landmarks_reached, false);
    return started;
}

bool gait_search_archive_merge(gait_search_archive *archive, const gait_explore_job *job,
                               const gait_job_report *report, int worker, uint64_t most_ticks)
{
    archive->replayed += report->replayed;
    archive->handling.asked |= report->asked & archive->handling.actions;
    for (size_t i = 0, at = 0; i < report->attempt_count && most_ticks > 0; i++) {
        const gait_job_attempt *attempt = &report->attempts[i];
        uint32_t ticks =
            attempt->route.ticks < most_ticks ? attempt->route.ticks : (uint32_t)most_ticks;
        merger merge = {archive, job,
                        report,  attempt,
                        worker,  .place = gait_key_find(&archive->keys, report->first_place)};
        for (; at < attempt->observations_end && !merge.failed; at++) {
            if (report->observations.items[at].ticks <= ticks)
                see(&merge, &report->observations.items[at]);
        }
        leave_place(&merge, ticks);
        finish_leg(&merge);
        if (merge.failed) return false;
        archive->ticks += ticks;
        most_ticks -= ticks;
    }
    return true;
}

uint64_t gait_search_archive_last_find(const gait_search_archive *archive)
{
    size_t count = archive->find_times.count;
    uint64_t last_cell = count > 0 ? archive->find_times.items[count - 1] : 0;
    return last_cell > archive->last_name_time ? last_cell : archive->last_name_time;
}

double gait_search_archive_settled(const gait_search_archive *archive)
{
    size_t count = archive->find_times.count, early = 0;
    for (size_t late = count; early < late;) {
        size_t middle = (early + late) / 2;
        if (archive->find_times.items[middle] <= archive->ticks / 2) {
            early = middle + 1;
        } else {
            late = middle;
        }
    }
    /* At a steady rate of finding, half would be early. */
    return count > 0 ? gait_max(2.0 * (double)early / (double)count - 1.0, 0.0)
                     : (double)(archive->ticks > 0);
}

void gait_search_archive_free(gait_search_archive *archive)
{
    gait_key_table_free(&archive->keys);
    gait_array_free(NULL, &archive->places);
    gait_array_free(NULL, &archive->motions);
    gait_array_free(NULL, &archive->progress);
    gait_array_free(NULL, &archive->names);
    gait_array_free(NULL, &archive->falls);
    gait_array_free(NULL, &archive->holes);
    gait_array_free(NULL, &archive->stuck);
    gait_array_free(NULL, &archive->errors);
    gait_returns_free(&archive->returns);
    gait_array_free(NULL, &archive->ground_reached);
    gait_array_free(NULL, &archive->landmarks_reached);
    gait_array_free(NULL, &archive->new_cells);
    gait_array_free(NULL, &archive->new_ground);
    gait_array_free(NULL, &archive->find_times);
    gait_pool_free(&archive->pool);
}
