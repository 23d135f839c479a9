#include "base/error.h"
#include "collision/world/collider.h"
#include "dynamics/bodies/substep.h"
#include "dynamics/platforms/platform.h"

/* Stacks sag and wobble with longer ones. A little over 1/60 s, so that rounding adds none. */
static const double LONGEST_SUBSTEP = 0.017;

/* For each entity that a substep looks at, moving or not. */
enum { GLANCE_WORK = 20 };

/* How far beyond all else a falling body is lost, and the steps between looks for those. */
static const double LOST_DISTANCE = 1000.0;
enum { LOST_PERIOD = 64 };

/* The heights between which lies all that is not a body. False if there is nothing. */
static bool find_scenery(const gait_dynamics *dynamics, double *low, double *high)
{
    const gait_collider *colliders = dynamics->world->colliders.items;
    *low = HUGE_VAL;
    *high = -HUGE_VAL;
    for (size_t slot = 1; slot < dynamics->world->colliders.count; slot++) {
        if (colliders[slot].id.slot == 0 || gait_body_of(dynamics, colliders[slot].id)) continue;
        gait_bounds bounds = gait_collider_bounds(&colliders[slot]);
        *low = gait_min(*low, bounds.min.y);
        *high = gait_max(*high, bounds.max.y);
    }
    return *low <= *high;
}

/* Nothing can stop such a body, and it would cost its sweep in every step for ever. */
static void stop_lost_bodies(gait_dynamics *dynamics)
{
    double low, high;
    if (!gait_bodies_are_awake(dynamics) || !find_scenery(dynamics, &low, &high)) return;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        double pull = dynamics->gravity * body->gravity_scale, rise = body->velocity.linear.y;
        double y = gait_dynamics_pose(dynamics, body->id).position.y;
        bool is_lost = rise < 0.0 ? pull > 0.0 && y < low - LOST_DISTANCE
                                  : pull < 0.0 && y > high + LOST_DISTANCE;
        if (!is_lost) continue;
        body->asleep = true;
        body->velocity = (gait_velocity){GAIT_ZERO, GAIT_ZERO};
    }
}

static bool run_substeps(gait_dynamics *dynamics, double dt)
{
    uint64_t entities =
        dynamics->bodies.count + dynamics->platforms.count + dynamics->walkers.count;
    int count = dynamics->bodies.count > 0 ? (int)ceil(dt / LONGEST_SUBSTEP) : 1;
    bool complete = true;
    for (int i = 0; i < count; i++) {
        double from = (double)i / count, to = (double)(i + 1) / count;
        if (!gait_dynamics_spend(dynamics, GLANCE_WORK * entities)) {
            return gait_platforms_move(dynamics, from, 1.0, dt * (1.0 - from));
        }
        complete &= gait_bodies_advance(dynamics, dt / count);
        complete &= gait_platforms_move(dynamics, from, to, dt / count);
    }
    return complete;
}

bool gait_dynamics_step(gait_dynamics *dynamics, double dt, gait_error *error)
{
    dynamics->work = 0;
    for (size_t i = 0; i < dynamics->walkers.count; i++) dynamics->walkers.items[i].turned = 0.0;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        body->previous = gait_dynamics_pose(dynamics, body->id);
    }
    gait_platforms_aim(dynamics, dt);

    bool complete = run_substeps(dynamics, dt);

    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        dynamics->bodies.items[i].force = dynamics->bodies.items[i].torque = GAIT_ZERO;
    }
    /* Someone who was crushed is free once the press has gone, even without moving. */
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        const gait_walker *walker = &dynamics->walkers.items[i];
        if (walker->state->crushed && !walker->phasing) gait_character_make_room(walker->character);
    }
    if (++dynamics->steps % LOST_PERIOD == 0) stop_lost_bodies(dynamics);
    if (dynamics->work <= GAIT_MAX_WORK) return complete || gait_fail_memory(error);
    return gait_fail(
        error, GAIT_ERROR_LIMIT,
        "too many things touch in one step of the world: look for a heap of bodies in one "
        "place, or a body or platform that covers a great many things");
}
