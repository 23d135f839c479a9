#include "search/explore/play/observer.h"

#include "script/vm/message.h"
#include "search/explore/play/holes.h"
#include "search/explore/play/spread.h"

/* In cells. Beyond the margin round the level, no place or motion is kept. */
static const double MARGIN = 12.0, MOTION_SIZE = 2.0, PROGRESS_SIZE = 4.0, HOLE_SIZE = 2.0;

/* Speeds that differ by this ratio are told apart. */
static const double SPEED_RATIO = 1.1;

void gait_observer_begin_attempt(gait_observer *observer)
{
    observer->first = observer->report->observations.count;
    observer->ticks = observer->flight = 0;
    observer->place = observer->motion = 0;
    observer->touch_count = 0;
}

gait_observation *gait_observer_add(gait_observer *observer, gait_observation_kind kind,
                                    uint64_t key, gait_vec3 position)
{
    gait_job_report *report = observer->report;
    gait_observation observation = {kind, observer->ticks, key, position, .text = GAIT_NO_INDEX};
    if (gait_array_push(NULL, &report->observations, observation))
        return &report->observations.items[report->observations.count - 1];
    gait_fail_memory(&report->failure);
    return NULL;
}

static void add_text(gait_observer *observer, gait_observation *observation, const char *text)
{
    gait_job_report *report = observer->report;
    observation->text = (uint32_t)report->text.size;
    gait_text_add(&report->text, text, strlen(text) + 1);
    if (report->text.failed) gait_fail_memory(&report->failure);
}

/* True the first time that the search, or this job, meets the key. */
static bool is_first_seen(gait_observer *observer, uint64_t key)
{
    if (gait_key_known(&observer->seen, key)) return false;
    if (!gait_key_add(&observer->seen, key, 0)) gait_fail_memory(&observer->report->failure);
    return !gait_key_known(&observer->job->known, key);
}

void gait_observer_touch(void *user, gait_collider_id id, const char *name)
{
    gait_observer *observer = user;
    for (size_t i = 0; i < observer->touch_count && i < GAIT_COUNT(observer->touched); i++) {
        if (gait_collider_equal(observer->touched[i], id)) return;
    }
    observer->touched[observer->touch_count++ % GAIT_COUNT(observer->touched)] = id;
    uint64_t key = name && *name ? gait_text_key(GAIT_KEY_NAME, name) : 0;
    gait_vec3 position = gait_trial_walker(observer->tracker->trial)->state->position;
    gait_observation *observation = gait_observer_add(observer, GAIT_OBSERVED_TOUCH, key, position);
    if (!observation) return;
    observation->collider = id;
    if (key && !gait_key_known(&observer->job->known, key)) add_text(observer, observation, name);
}

static uint64_t motion_key(const gait_tracker *tracker)
{
    const gait_tracking *now = &tracker->now;
    double cell = tracker->terrain->cell_size;
    double x = now->velocity.x / cell, z = now->velocity.z / cell, speed = sqrt(x * x + z * z);
    uint64_t kind = 0;
    for (double limit = 3.0; speed > limit && kind < 100; limit *= SPEED_RATIO) kind++;
    if (kind > 0) kind = 4 * kind + (fabs(x) > fabs(z) ? x > 0.0 : 2u + (z > 0.0));
    double rise = now->velocity.y / cell;
    kind = 4 * kind + (now->standing ? 0 : rise > 8.0 ? 1 : rise > 0.0 ? 2 : 3);
    double size = MOTION_SIZE * cell * (speed > 20.0 ? 2.0 : 1.0);
    return gait_hashed_key(GAIT_KEY_MOTION,
                           gait_hash_integer(gait_cube_key(0, now->position, size), kind) *
                               UINT64_C(0x9e3779b97f4a7c15));
}

static void add_motion(gait_observer *observer, uint64_t key)
{
    const gait_tracking *now = &observer->tracker->now;
    gait_observation *observation =
        gait_observer_add(observer, GAIT_OBSERVED_MOTION, key, now->position);
    if (!observation) return;
    observation->other = now->velocity;
    observation->presses = (uint8_t)(now->presses < UINT8_MAX ? now->presses : UINT8_MAX);
}

/* A switch may have opened a door far away, so ground is worth crossing again after each one. */
static void note_progress(gait_observer *observer)
{
    const gait_tracking *now = &observer->tracker->now;
    double size = PROGRESS_SIZE * observer->tracker->terrain->cell_size;
    uint64_t hash = gait_hash_integer(gait_cube_key(0, now->position, size),
                                      (uint64_t)__builtin_popcountll(now->triggers));
    uint64_t key = gait_hashed_key(GAIT_KEY_PROGRESS, hash * UINT64_C(0x9e3779b97f4a7c15));
    if (is_first_seen(observer, key)) add_motion(observer, key);
}

static void note_hole(gait_observer *observer, unsigned open_quarters)
{
    gait_vec3 middle;
    if (!gait_find_hole(observer->tracker, open_quarters, &middle)) return;
    double size = HOLE_SIZE * observer->tracker->terrain->cell_size;
    uint64_t key = gait_cube_key(GAIT_KEY_HOLE, middle, size);
    if (is_first_seen(observer, key)) gait_observer_add(observer, GAIT_OBSERVED_HOLE, key, middle);
}

static bool note_place(gait_observer *observer)
{
    const gait_tracking *now = &observer->tracker->now;
    const gait_scene *scene = gait_sim_scene(observer->tracker->trial->run.sim);
    observer->place = now->place;
    gait_observation *observation =
        gait_observer_add(observer, GAIT_OBSERVED_PLACE, now->place, now->position);
    if (!observation) return false;
    observation->flight = observer->flight;
    observer->flight = 0;
    observation->other = now->normal;
    observation->collider = now->ground;
    observation->moving = gait_world_has(scene->world, now->ground) &&
                          gait_entity_of(&scene->dynamics, now->ground)->motion != GAIT_FIXED;

    bool is_new = is_first_seen(observer, now->place);
    if (is_new && observer->tracker->terrain->is_coarse)
        observation->walls = (uint8_t)gait_walled_sides(observer->tracker);
    unsigned open_quarters = is_new && now->standing ? gait_open_quarters(observer->tracker) : 0;
    observation->open_quarters = (uint8_t)open_quarters;

    /* These add to the report, which may move `observation`. */
    if (now->triggers && observer->job->wants_motions) note_progress(observer);
    if (open_quarters) note_hole(observer, open_quarters);
    return is_new;
}

bool gait_observer_look(gait_observer *observer, bool with_motions)
{
    const gait_tracker *tracker = observer->tracker;
    const gait_tracking *now = &tracker->now;
    observer->flight += !now->standing && !now->aloft;
    if (!now->standing && gait_tracker_outside(tracker) > MARGIN * tracker->terrain->cell_size)
        return false;
    uint64_t motion = with_motions ? motion_key(tracker) : observer->motion;
    if (motion != observer->motion) add_motion(observer, motion);
    observer->motion = motion;
    return (now->standing || now->aloft) && now->place != observer->place && note_place(observer);
}

void gait_observer_add_fall(gait_observer *observer, gait_observation_kind kind,
                            const gait_tracking *track)
{
    uint64_t key = gait_fall_key(track, observer->tracker->terrain->cell_size);
    gait_observation *observation = gait_observer_add(observer, kind, key, track->stood);
    if (observation) observation->other = track->edge;
    observer->place = 0;
}

void gait_observer_add_error(gait_observer *observer)
{
    const gait_tracker *tracker = observer->tracker;
    /* One line of a script is one error, whatever values its message shows. */
    gait_path file;
    int line = 0;
    const char *message = tracker->failure.message, *cause = message + strlen(message);
    gait_script_split_error(message, &file, &line, &cause);
    uint64_t hash = gait_hash_bytes(GAIT_HASH_START, message, (size_t)(cause - message));
    gait_observation *observation =
        gait_observer_add(observer, GAIT_OBSERVED_ERROR, gait_hashed_key(GAIT_KEY_ERROR, hash),
                          tracker->now.position);
    if (!observation) return;
    observation->overran = tracker->trial->run.failure.overran;
    add_text(observer, observation, message);
}

void gait_observer_drop_motions(gait_observer *observer, double below)
{
    gait_observation *all = observer->report->observations.items;
    size_t kept = observer->first;
    for (size_t i = kept; i < observer->report->observations.count; i++) {
        if (all[i].kind != GAIT_OBSERVED_MOTION || all[i].position.y >= below) all[kept++] = all[i];
    }
    observer->report->observations.count = kept;
}
