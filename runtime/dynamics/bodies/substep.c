#include "dynamics/bodies/substep.h"
#include "base/math/exact_math.h"
#include "dynamics/events/touch.h"
#include "dynamics/platforms/platform.h"
#include <stdlib.h>

/* An overlap loses this share of its depth in 1/60 s, at no more than this speed. */
static const double RECOVERY = 0.3, FASTEST_RECOVERY = 3.0;

/* A slower impact does not bounce, or a ball would never come to rest. */
static const double SOFTEST_BOUNCE = 0.7;

/* A change of speed too small to be worth a second solve. */
static const double NEGLIGIBLE_SPEED = 0.02;

/* A body sleeps once it has strayed no further than this for so long. Its speed would not do as the
 * test: the top of a stack trembles on the spot. */
static const double RESTING_RANGE = 0.01, TIME_TO_SLEEP = 0.5;

/* One that is truly still need not wait so long. */
static const double STILL_RANGE = 0.0005, STILL_SPEED = 0.02, TIME_TO_SLEEP_IF_STILL = 0.15;

/* A platform that goes further than this in a substep is as good as teleported. */
static const double FURTHEST_PLATFORM_REACH = 4.0;

static gait_vec3 pull_on(const gait_substep *substep, const gait_body *body)
{
    return v3_scale(GAIT_DOWN, substep->dynamics->gravity * body->gravity_scale);
}

static void accelerate(const gait_substep *substep, gait_body *body, const gait_collider *collider)
{
    double dt = substep->dt;
    if (body->drag > 0.0) {
        double kept = gait_exp(-body->drag * dt);
        body->velocity.linear = v3_scale(body->velocity.linear, kept);
        body->velocity.angular = v3_scale(body->velocity.angular, kept);
    }
    body->velocity.linear = v3_along(body->velocity.linear, pull_on(substep, body), dt);
    gait_body_kick(body, collider, v3_scale(body->force, dt), v3_scale(body->torque, dt));
}

uint32_t gait_substep_activate(gait_substep *substep, gait_body *body)
{
    uint32_t *known = &substep->places[body - substep->dynamics->bodies.items];
    if (*known > 0) return *known - 1;
    uint32_t place = substep->count++;
    *known = place + 1;
    if (body->asleep) gait_body_wake(body);

    const gait_collider *collider = gait_world_find(substep->dynamics->world, body->id);
    gait_active *active = &substep->actives[place];
    *active = (gait_active){.body = body, .collider = collider, .island = place, .unsettled = true};
    accelerate(substep, body, collider);
    gait_substep_look_ahead(substep, active);
    substep->furthest_reach = gait_max(substep->furthest_reach, active->reach);
    substep->states[place] = (gait_solver_body){collider->position, body->mass,
                                                gait_body_inertia(collider), body->velocity};
    return place;
}

static double parting_speed(const gait_substep *substep, const gait_constraint *constraint)
{
    return v3_dot(gait_relative_velocity(substep->states, constraint), constraint->normal);
}

static double time_of(const gait_substep *substep, const gait_constraint *constraint)
{
    double time = substep->actives[constraint->first].time;
    if (constraint->second == GAIT_IMMOVABLE) return time;
    return gait_min(time, substep->actives[constraint->second].time);
}

/* How far the two close in the part of the substep that only one of them has already spent. */
static double head_start(const gait_substep *substep, const gait_constraint *constraint)
{
    double own = substep->actives[constraint->first].time, theirs = substep->dt;
    gait_vec3 other = constraint->surface_velocity;
    if (constraint->second != GAIT_IMMOVABLE) {
        theirs = substep->actives[constraint->second].time;
        other = substep->states[constraint->second].velocity.linear;
    }
    gait_vec3 slower = own < theirs ? other : substep->states[constraint->first].velocity.linear;
    return gait_max(v3_dot(slower, constraint->normal) * (theirs - own), 0.0);
}

static void aim_to_land(gait_substep *substep, gait_body_contact *contact)
{
    gait_constraint *constraint = &contact->constraint;
    if (contact->from_rider) {
        /* A rider only keeps the body from jumping up. It goes wherever the body goes. */
        constraint->surface_velocity = substep->actives[constraint->first].body->deck_velocity;
        constraint->friction = constraint->rolling_arm = contact->bounce = 0.0;
        contact->gap = gait_max(contact->gap, 0.0);
    }
    contact->closing_speed = -parting_speed(substep, constraint);

    /* While a fast body went ahead, the other side came on too. */
    contact->gap -= head_start(substep, constraint);
    if (contact->gap > 0.0) {
        constraint->least_speed = -contact->gap / time_of(substep, constraint);
    } else if (contact->gap < -GAIT_SLOP) {
        double speed = RECOVERY * 60.0 * (-contact->gap - GAIT_SLOP);
        constraint->least_speed = gait_min(speed, FASTEST_RECOVERY);
    }
}

static void mark_touch(gait_substep *substep, const gait_body_contact *contact)
{
    const gait_constraint *constraint = &contact->constraint;
    const uint32_t ends[2] = {constraint->first, constraint->second};
    for (int end = 0; end < 2 && ends[end] != GAIT_IMMOVABLE; end++) {
        substep->actives[ends[end]].touching = true;
        substep->actives[ends[end]].overlapping |= contact->gap < -2.0 * GAIT_SLOP;
    }
    /* A character may walk away at any time, and would wake nothing. */
    if (!contact->from_rider && gait_walker_of(substep->dynamics, contact->other)) {
        gait_island_of(substep, constraint->first)->restless = true;
    }
    if (substep->dynamics->events.collision_listeners > 0) {
        gait_note_collision(substep->dynamics, substep->actives[constraint->first].body->id,
                            contact->other);
    }
}

static double rebound_speed(const gait_substep *substep, const gait_body_contact *contact)
{
    const gait_constraint *constraint = &contact->constraint;
    double speed = contact->closing_speed;
    if (contact->bounce == 0.0 || speed < SOFTEST_BOUNCE) return 0.0;
    if (constraint->second == GAIT_IMMOVABLE) {
        /* It fell only as far as the gap. A whole substep's gravity would add to every bounce. */
        const gait_body *body = substep->actives[constraint->first].body;
        double pull = -v3_dot(pull_on(substep, body), constraint->normal);
        double before = gait_max(speed - pull * substep->dt, 0.0);
        speed = sqrt(gait_max(before * before + 2.0 * pull * contact->gap, 0.0));
    }
    return speed < SOFTEST_BOUNCE ? 0.0 : contact->bounce * speed;
}

/* The speed that closed a gap, or opened an overlap, must not outlast the substep. */
static void aim_to_settle(gait_substep *substep, gait_body_contact *contact)
{
    gait_constraint *constraint = &contact->constraint;
    double speed = parting_speed(substep, constraint);
    double gap = contact->gap + speed * time_of(substep, constraint);
    double landing_speed = constraint->least_speed;
    if (gap > GAIT_SLOP) {
        constraint->least_speed = -gap / substep->dt;
        return;
    }
    mark_touch(substep, contact);
    constraint->least_speed = rebound_speed(substep, contact);
    if (constraint->least_speed > speed + NEGLIGIBLE_SPEED || landing_speed > NEGLIGIBLE_SPEED) {
        gait_island_of(substep, constraint->first)->unsettled = true;
    }
}

static void travel(gait_substep *substep, uint32_t place)
{
    const gait_active *active = &substep->actives[place];
    gait_velocity velocity = substep->states[place].velocity;
    if (!active->touching) {
        /* The speed in the middle of the substep makes the arc the same at every tick rate. */
        velocity.linear =
            v3_along(velocity.linear, pull_on(substep, active->body), -substep->dt / 2.0);
    }
    gait_pose from = gait_dynamics_pose(substep->dynamics, active->body->id);
    gait_pose to = gait_pose_advance(from, velocity, active->time);
    gait_vec3 way = gait_substep_guard(substep, active, v3_sub(to.position, from.position));
    to.position = v3_add(from.position, way);
    gait_substep_place(substep, active, to);

    gait_body *body = active->body;
    body->strayed = v3_add(body->strayed, way);
    body->twisted = v3_along(body->twisted, velocity.angular, active->time);
}

static void fall_asleep(gait_substep *substep)
{
    for (uint32_t i = 0; i < substep->count; i++) {
        const gait_active *active = &substep->actives[i];
        gait_body *body = active->body;
        double range = v3_length(body->strayed) + v3_length(body->twisted) * body->outer_radius;
        bool floats = v3_equal(pull_on(substep, body), GAIT_ZERO) && range < 1e-6;
        if (active->touching ? range < RESTING_RANGE : floats) {
            body->time_at_rest += substep->dt;
        } else {
            gait_body_wake(body);
        }
        bool is_still = range < STILL_RANGE && v3_length(body->velocity.linear) < STILL_SPEED;
        if (body->time_at_rest < (is_still ? TIME_TO_SLEEP_IF_STILL : TIME_TO_SLEEP))
            gait_island_of(substep, i)->restless = true;
    }
    for (uint32_t i = 0; i < substep->count; i++) {
        if (gait_island_of(substep, i)->restless) continue;
        substep->actives[i].body->asleep = true;
        substep->actives[i].body->velocity = (gait_velocity){GAIT_ZERO, GAIT_ZERO};
    }
}

static void measure_traffic(gait_substep *substep)
{
    const gait_dynamics *dynamics = substep->dynamics;
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        const gait_platform *platform = &dynamics->platforms.items[i];
        if (!platform->moving) continue;
        double reach = gait_platform_speed(dynamics, platform) * substep->dt;
        substep->furthest_reach =
            gait_max(substep->furthest_reach, gait_min(reach, FURTHEST_PLATFORM_REACH));
    }
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        const gait_body *body = &dynamics->bodies.items[i];
        double reach = gait_min(v3_length(body->velocity.linear) * substep->dt, body->outer_radius);
        substep->furthest_reach = gait_max(substep->furthest_reach, reach);
    }
}

static void advance(gait_substep *substep)
{
    gait_dynamics *dynamics = substep->dynamics;
    measure_traffic(substep);
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        if (!body->asleep) gait_substep_activate(substep, body);
    }
    gait_substep_find_contacts(substep);

    gait_islands_form(substep);

    gait_body_contact *contacts = substep->contacts.items;
    for (size_t i = 0; i < substep->contacts.count; i++) aim_to_land(substep, &contacts[i]);
    gait_islands_solve(substep);
    if (dynamics->work > GAIT_MAX_WORK) return;
    for (size_t i = 0; i < substep->contacts.count; i++) aim_to_settle(substep, &contacts[i]);
    for (uint32_t i = 0; i < substep->count; i++) travel(substep, i);
    gait_islands_solve(substep);

    for (uint32_t i = 0; i < substep->count; i++) {
        substep->actives[i].body->velocity = substep->states[i].velocity;
    }
    fall_asleep(substep);
}

bool gait_bodies_are_awake(const gait_dynamics *dynamics)
{
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        if (!dynamics->bodies.items[i].asleep) return true;
    }
    return false;
}

bool gait_bodies_advance(gait_dynamics *dynamics, double dt)
{
    if (!gait_bodies_are_awake(dynamics)) return true;
    size_t room = dynamics->bodies.count;
    gait_substep substep = {dynamics, dt, .actives = malloc(room * sizeof(gait_active)),
                            .states = malloc(room * sizeof(gait_solver_body)),
                            .places = calloc(room, sizeof(uint32_t))};
    substep.failed = !substep.actives || !substep.states || !substep.places;
    if (!substep.failed) advance(&substep);
    free(substep.actives);
    free(substep.states);
    free(substep.places);
    gait_array_free(NULL, &substep.contacts);
    return !substep.failed;
}
