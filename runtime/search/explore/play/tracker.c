#include "search/explore/play/tracker.h"

#include "character/touching.h"

/* Distances are in cells, and times in seconds. */
static const double PROBE_SPACING = 0.4, WALK_OFF_WITHIN = 1.0;
static const double RESTING_SPEED = 0.4, RESTING_TIME = 0.4;

/* With no kill_y in its way, one that is this far out and still leaving has fallen for good. */
static const double LOST_DISTANCE = 50.0, LOST_TIME = 6.0;

static const char MEANT_FALL[] = "meant_fall";

enum { MOST_TRIGGERS = 16, MOST_SUBSTEPS = 8 };

static gait_scene *scene_of(const gait_tracker *tracker)
{
    return gait_sim_scene(tracker->trial->run.sim);
}

static void touch(gait_tracker *tracker, gait_collider_id id)
{
    const gait_collider_properties *properties = gait_scene_properties(scene_of(tracker), id);
    if (tracker->touch && !gait_owner_is_player(properties->owner))
        tracker->touch(tracker->user, id, properties->name);
}

static void enter_trigger(gait_tracker *tracker, gait_collider_id id)
{
    const gait_scene *scene = scene_of(tracker);
    const char *name = gait_scene_properties(scene, id)->name;
    gait_collider_desc desc;
    if (!gait_world_get(scene->world, id, &desc)) return;
    const char *layer = scene->layers[desc.traits.layer];
    if ((layer && strcmp(layer, MEANT_FALL) == 0) ||
        (name && strncmp(name, MEANT_FALL, sizeof MEANT_FALL - 1) == 0)) {
        tracker->now.meant = true;
    }
    touch(tracker, id);
}

static bool is_trigger(void *world, gait_collider_id id)
{
    gait_collider_desc desc;
    return gait_world_get(world, id, &desc) && desc.traits.trigger;
}

/* Triggers that no script listens to make no events. */
static void find_triggers(gait_tracker *tracker, const gait_walker *walker)
{
    gait_world *world = scene_of(tracker)->world;
    const gait_character_state *state = walker->state;
    gait_filter triggers = {.triggers = true, .accept = is_trigger, .user = world};
    double radii = v3_distance(walker->previous_position, state->position) / state->radius;
    int substeps = (int)gait_min(radii / 2.0 + 1.0, MOST_SUBSTEPS);
    for (int i = 1; i <= substeps; i++) {
        gait_vec3 feet = v3_lerp(walker->previous_position, state->position, (double)i / substeps);
        gait_collider_id found[MOST_TRIGGERS];
        size_t count =
            gait_character_touching(walker->character, feet, &triggers, found, MOST_TRIGGERS);
        for (size_t k = 0; k < count && k < MOST_TRIGGERS; k++) enter_trigger(tracker, found[k]);
    }
}

/* This comes before a trigger can destroy itself, or send the player elsewhere. */
static void observe(void *user)
{
    gait_tracker *tracker = user;
    const gait_events *events = &scene_of(tracker)->dynamics.events;
    const gait_walker *walker = gait_trial_walker(tracker->trial);
    tracker->below_kill =
        walker->state->position.y < gait_sim_level(tracker->trial->run.sim)->kill_y;
    if (events->trigger_count == 0) return;
    find_triggers(tracker, walker);
    for (size_t i = 0; i < events->queue.count; i++) {
        const gait_event *event = &events->queue.items[i];
        bool is_own = gait_collider_equal(event->self, walker->id);
        if (event->kind != GAIT_TRIGGER_ENTER ||
            !(is_own || gait_collider_equal(event->other, walker->id))) {
            continue;
        }
        gait_collider_id trigger = is_own ? event->other : event->self;
        tracker->now.triggers |= UINT64_C(1) << trigger.slot % 61;
        enter_trigger(tracker, trigger);
    }
}

static void start_life(gait_tracker *tracker)
{
    gait_vec3 at = gait_trial_walker(tracker->trial)->state->position;
    tracker->now = (gait_tracking){.position = at,
                                   .step = tracker->now.step,
                                   .stood = at,
                                   .edge = at,
                                   .probed = at,
                                   .anchor = at,
                                   .triggers = tracker->now.triggers,
                                   .spawns = gait_run_player(&tracker->trial->run)->times_spawned};
}

void gait_tracker_attach(gait_tracker *tracker, gait_trial *trial, const gait_terrain *terrain)
{
    tracker->trial = trial;
    tracker->terrain = terrain;
    tracker->rate = gait_sim_now(trial->run.sim)->rate;
    gait_tracker_restart(tracker);
}

void gait_tracker_restart(gait_tracker *tracker)
{
    gait_trial_restart(tracker->trial);
    gait_input facing = {.yaw = gait_trial_walker(tracker->trial)->yaw};
    tracker->now = (gait_tracking){.step = gait_route_step_of(facing)};
    start_life(tracker);
}

bool gait_tracker_ray(const gait_tracker *tracker, gait_vec3 from, gait_vec3 direction,
                      double distance, gait_hit *hit)
{
    const gait_walker *walker = gait_trial_walker(tracker->trial);
    const gait_filter *own = gait_character_filter(walker->character);
    gait_filter filter = {
        .skip_layers = own ? own->skip_layers : 0, .ignore = &walker->id, .ignore_count = 1};
    return gait_world_raycast(scene_of(tracker)->world, from, direction, distance, &filter, hit);
}

double gait_tracker_outside(const gait_tracker *tracker)
{
    gait_vec3 at = tracker->now.position;
    return v3_distance(at, gait_bounds_nearest(tracker->terrain->bounds, at));
}

uint64_t gait_fall_key(const gait_tracking *track, double cell_size)
{
    bool is_close = v3_distance(track->stood, track->edge) < WALK_OFF_WITHIN * cell_size;
    return gait_cube_key(is_close ? GAIT_KEY_WALK_OFF : GAIT_KEY_LEAP_OFF, track->edge, cell_size);
}

/* A style that rides a body, or flies, moves by translating and is never grounded. */
static void find_ground(gait_tracker *tracker, const gait_walker *walker)
{
    gait_tracking *now = &tracker->now;
    const gait_character_state *state = walker->state;
    now->standing = state->grounded;
    now->ground = state->ground;
    now->normal = state->ground_normal;
    if (now->standing || !walker->phasing) return;

    gait_hit hit;
    const gait_scene *scene = scene_of(tracker);
    gait_vec3 down = v3_negate(state->up), from = v3_along(state->position, down, 0.01);
    if (!gait_tracker_ray(tracker, from, down, 0.3 * state->radius, &hit)) return;
    now->standing = !gait_owner_is_player(gait_scene_properties(scene, hit.collider)->owner) &&
                    (hit.distance > 0.0 || v3_length(walker->velocity) > 0.0);
    now->ground = now->standing ? hit.collider : now->ground;
    now->normal = now->standing ? hit.normal : now->normal;
}

static void follow_flight(gait_tracker *tracker, gait_vec3 up)
{
    gait_tracking *now = &tracker->now;
    double cell = tracker->terrain->cell_size;
    now->air_ticks++;
    if (v3_distance(now->position, now->probed) < PROBE_SPACING * cell) return;
    gait_hit hit;
    now->probed = now->position;
    bool is_over_ground = gait_tracker_ray(tracker, v3_along(now->position, up, 0.1 * cell),
                                           v3_negate(up), HUGE_VAL, &hit) &&
                          hit.point.y >= gait_sim_level(tracker->trial->run.sim)->kill_y;
    if (is_over_ground) now->edge = hit.point;
    if (!is_over_ground && !now->over_nothing) now->past_edge = now->position;
    now->over_nothing = !is_over_ground;
}

static void follow(gait_tracker *tracker)
{
    gait_tracking *now = &tracker->now;
    const gait_walker *walker = gait_trial_walker(tracker->trial);
    double cell = tracker->terrain->cell_size, was_outside = gait_tracker_outside(tracker);
    gait_vec3 position = walker->state->position;
    bool is_slow = v3_distance(position, now->position) * tracker->rate < RESTING_SPEED * cell;
    now->position = position;
    now->velocity = walker->velocity;
    find_ground(tracker, walker);
    now->slow_ticks = is_slow && !now->standing ? now->slow_ticks + 1 : 0;
    now->aloft = now->slow_ticks >= gait_tracker_ticks(tracker, RESTING_TIME);

    if (v3_distance(position, now->anchor) > GAIT_STILL_WITHIN * cell) {
        now->anchor = position;
        now->still_ticks = 0;
    }
    now->still_ticks++;
    double outside = gait_tracker_outside(tracker);
    bool is_leaving = outside > LOST_DISTANCE * cell && outside > was_outside && !is_slow &&
                      now->step.move_x == 0 && now->step.move_y == 0 && now->step.down == 0;
    now->outside_ticks = is_leaving ? now->outside_ticks + 1 : 0;

    if (!now->standing && !now->aloft) {
        follow_flight(tracker, walker->state->up);
        return;
    }
    now->place = gait_cube_key(now->standing ? GAIT_KEY_GROUND : GAIT_KEY_ALOFT, position, cell);
    now->air_ticks = now->presses = 0;
    now->meant = false;
    if (now->standing) {
        now->stood = now->edge = now->probed = position;
        now->over_nothing = false;
        if (gait_world_has(scene_of(tracker)->world, now->ground)) touch(tracker, now->ground);
    }
}

gait_tick_outcome gait_tracker_tick(gait_tracker *tracker, gait_route_step step)
{
    gait_tracking *now = &tracker->now;
    gait_scene *scene = scene_of(tracker);
    scene->observe = observe; /* each time, since a restore sets it */
    scene->observer = tracker;
    now->presses += (step.down & ~now->step.down) != 0;
    now->step = step;
    if (!gait_trial_tick(tracker->trial, gait_route_input(step), &tracker->failure))
        return GAIT_TICK_FAILED;

    bool respawned = gait_run_player(&tracker->trial->run)->times_spawned != now->spawns;
    if (!respawned) follow(tracker);
    bool is_lost = now->outside_ticks == gait_tracker_ticks(tracker, LOST_TIME);
    if (!respawned && !is_lost) return GAIT_TICK_PLAYED;

    tracker->before_respawn = *now;
    bool is_meant = now->meant || gait_sim_level(tracker->trial->run.sim)->meant_falls ||
                    (respawned && !tracker->below_kill);
    if (respawned) start_life(tracker);
    return is_meant ? GAIT_TICK_SENT_BACK : GAIT_TICK_FELL;
}
