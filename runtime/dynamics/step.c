#include "dynamics/step.h"

#include "base/error.h"
#include "dynamics/bodies/sleep.h"
#include "dynamics/bodies/substep.h"
#include "dynamics/platforms/platform.h"
#include "dynamics/platforms/shove.h"

/* Stacks sag and wobble with longer ones. A little over 1/60 s, so that rounding adds none. */
static const double LONGEST_SUBSTEP = 0.017;

/* The work of each entity in a substep, moving or not. */
enum { ENTITY_WORK = 20 };

/* The steps between looks for bodies that have left the level. */
enum { LOST_PERIOD = 64 };

static bool run_substeps(gait_dynamics *dynamics, double dt)
{
    uint64_t entities =
        dynamics->bodies.count + dynamics->platforms.count + dynamics->walkers.count;
    int count = dynamics->bodies.count > 0 ? (int)ceil(dt / LONGEST_SUBSTEP) : 1;
    bool complete = true;
    for (int i = 0; i < count; i++) {
        double from = (double)i / count, to = (double)(i + 1) / count;
        if (!gait_dynamics_spend(dynamics, ENTITY_WORK * entities)) {
            return gait_platforms_move(dynamics, from, 1.0, dt * (1.0 - from));
        }
        bool shoving = gait_shoves_foresee(dynamics, dt / count);
        complete &= gait_bodies_advance(dynamics, dt / count);
        if (shoving) gait_shoves_forget(dynamics);
        complete &= gait_platforms_move(dynamics, from, to, dt / count);
    }
    return complete;
}

/* False if every body has been asleep for a step. */
static bool keep_poses(gait_dynamics *dynamics)
{
    bool any_stirred = false;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        if (!body->stirred) continue;
        body->previous = gait_dynamics_pose(dynamics, body->id);
        body->stirred = !body->asleep;
        any_stirred = true;
    }
    return any_stirred;
}

/* A force wakes its body, so the others have none. */
static void drop_forces(gait_dynamics *dynamics)
{
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        if (body->stirred) body->force = body->torque = GAIT_ZERO;
    }
}

bool gait_dynamics_step(gait_dynamics *dynamics, double dt, gait_error *error)
{
    dynamics->work = 0;
    for (size_t i = 0; i < dynamics->walkers.count; i++) dynamics->walkers.items[i].turned = 0.0;
    bool any_stirred = keep_poses(dynamics);
    gait_platforms_aim(dynamics, dt);

    bool complete = run_substeps(dynamics, dt);

    if (any_stirred) drop_forces(dynamics);
    /* Someone who was crushed is free once the press has gone, even without moving. */
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        const gait_walker *walker = &dynamics->walkers.items[i];
        if (walker->state->crushed && !walker->phasing) gait_character_make_room(walker->character);
    }
    if (++dynamics->steps % LOST_PERIOD == 0) gait_sleep_if_lost(dynamics);
    if (dynamics->work <= GAIT_MAX_WORK) return complete || gait_fail_memory(error);
    return gait_fail(
        error, GAIT_ERROR_LIMIT,
        "too many things touch in one step of the world: look for a heap of bodies in one "
        "place, or a body or platform that covers a great many things");
}
