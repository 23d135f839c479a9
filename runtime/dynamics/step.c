#include "dynamics/platform.h"
#include "dynamics/substep.h"

/* Stacks sag and wobble with longer ones. A little over 1/60 s, so that rounding adds none. */
static const double LONGEST_SUBSTEP = 0.017;

static int count_substeps(const gait_dynamics *dynamics, double dt)
{
    return dynamics->bodies.count > 0 ? (int)ceil(dt / LONGEST_SUBSTEP) : 1;
}

bool gait_dynamics_step(gait_dynamics *dynamics, double dt)
{
    for (size_t i = 0; i < dynamics->walkers.count; i++) dynamics->walkers.items[i].turned = 0.0;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        body->previous = gait_dynamics_pose(dynamics, body->id);
    }
    gait_platforms_aim(dynamics, dt);

    bool complete = true;
    int count = count_substeps(dynamics, dt);
    for (int i = 0; i < count; i++) {
        double from = (double)i / count, to = (double)(i + 1) / count;
        complete &= gait_bodies_advance(dynamics, dt / count);
        complete &= gait_platforms_move(dynamics, from, to, dt / count);
    }

    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        dynamics->bodies.items[i].force = dynamics->bodies.items[i].torque = GAIT_ZERO;
    }
    /* Someone who was crushed is free once the press has gone, even without moving. */
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        const gait_walker *walker = &dynamics->walkers.items[i];
        if (walker->state->crushed && !walker->phasing) gait_character_make_room(walker->character);
    }
    dynamics->steps++;
    return complete;
}

uint64_t gait_dynamics_step_cost(const gait_dynamics *dynamics, double dt)
{
    uint64_t each = 100 + 5000 * (uint64_t)dynamics->bodies.count +
                    200 * (uint64_t)dynamics->platforms.count + 50 * dynamics->walkers.count;
    return each * (uint64_t)count_substeps(dynamics, dt);
}
