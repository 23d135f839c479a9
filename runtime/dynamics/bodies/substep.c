#include "dynamics/bodies/substep.h"

#include "dynamics/bodies/contacts.h"
#include "dynamics/bodies/island.h"
#include "dynamics/bodies/sleep.h"
#include "dynamics/bodies/warm_start.h"
#include "dynamics/events/touch.h"

/* An overlap loses this share of its depth in 1/60 s, at no more than this speed. */
static const double RECOVERY = 0.3, FASTEST_RECOVERY = 3.0;

/* A slower impact does not bounce, or a ball would never come to rest. */
static const double SOFTEST_BOUNCE = 0.7;

/* A change of speed too small to be worth a second solve. */
static const double NEGLIGIBLE_SPEED = 0.02;

/* How many gaps between bodies a push can cross in one substep. */
enum { MOST_PASSES = 6 };

static double parting_speed(const gait_constraint *constraint, gait_velocity relative, int point)
{
    return v3_dot(gait_velocity_at(relative, constraint->offsets[point]), constraint->normal);
}

static double time_of(const gait_body_contact *contact)
{
    const gait_active *first = gait_contact_side(contact, 0),
                      *second = gait_contact_side(contact, 1);
    return second ? gait_min(first->outlook.time, second->outlook.time) : first->outlook.time;
}

/* How far the two close in the part of the substep that only one of them has already spent. */
static double head_start(const gait_body_contact *contact, double dt)
{
    const gait_active *first = gait_contact_side(contact, 0),
                      *second = gait_contact_side(contact, 1);
    double own = first->outlook.time, theirs = second ? second->outlook.time : dt;
    gait_vec3 other = second ? second->state.velocity.linear : contact->constraint.surface.linear;
    gait_vec3 slower = own < theirs ? other : first->state.velocity.linear;
    return gait_max(v3_dot(slower, contact->constraint.normal) * (theirs - own), 0.0);
}

static void aim_to_land(const gait_active_set *set, gait_body_contact *contact)
{
    gait_constraint *constraint = &contact->constraint;
    double deepest = -HUGE_VAL;
    if (contact->from_rider) {
        /* A rider only keeps the body from jumping up. It goes wherever the body goes. */
        constraint->surface.linear = gait_contact_side(contact, 0)->body->deck_velocity;
        constraint->friction = constraint->rolling_arm = contact->bounce = 0.0;
        deepest = 0.0;
    }

    /* While a fast body went ahead, the other side came on too. */
    double closed = head_start(contact, set->dt), time = time_of(contact);
    contact->least_gap = gait_max(contact->least_gap, deepest) - closed;

    /* Every point may sink as far into the slop as the deepest has, so that a box settles flat. */
    double allowed = gait_clamp(-contact->least_gap, 0.0, GAIT_SLOP);
    gait_velocity relative = gait_constraint_velocity(constraint);
    for (int i = 0; i < constraint->count; i++) {
        contact->gaps[i] = gait_max(contact->gaps[i], deepest) - closed;
        contact->closing_speeds[i] = -parting_speed(constraint, relative, i);
        double room = contact->gaps[i] + allowed;
        constraint->least_speeds[i] =
            room >= 0.0 ? -room / time : gait_min(RECOVERY * 60.0 * -room, FASTEST_RECOVERY);
    }
}

/* Finds the velocities that take the bodies up to what they hit. */
static void land(gait_active_set *set)
{
    gait_contact_finder finder = {.set = set};
    gait_contacts_find(&finder);
    size_t aimed = 0;
    for (int pass = 1; gait_active_set_is_sound(set); pass++) {
        gait_islands_form(set);
        for (; aimed < set->contacts.count; aimed++) {
            aim_to_land(set, &set->contacts.items[aimed]);
            gait_warm_start_recall(&set->contacts.items[aimed], set->dt);
        }
        gait_islands_solve(set, GAIT_LANDING);
        if (pass == MOST_PASSES || !gait_contacts_find_more(&finder)) break;
    }
    gait_contact_finder_free(&finder);
}

static void mark_touch(gait_active_set *set, const gait_body_contact *contact)
{
    for (int side = 0; side < 2 && gait_contact_side(contact, side); side++) {
        gait_contact_side(contact, side)->touching = true;
        gait_contact_side(contact, side)->overlapping |= contact->least_gap < -2.0 * GAIT_SLOP;
    }
    gait_active *first = gait_contact_side(contact, 0);

    /* A character may walk away at any time, and would wake nothing. */
    first->restless |= !contact->from_rider && gait_walker_of(set->dynamics, contact->other);
    if (gait_collisions_have_listeners(set->dynamics)) {
        gait_note_collision(set->dynamics, first->body->id, contact->other);
    }
}

static double rebound_speed(const gait_active_set *set, const gait_body_contact *contact, int point)
{
    double speed = contact->closing_speeds[point];
    if (contact->bounce == 0.0 || speed < SOFTEST_BOUNCE) return 0.0;
    if (!gait_contact_side(contact, 1)) {
        /* It fell only as far as the gap. A whole substep's gravity would add to every bounce. */
        const gait_body *body = gait_contact_side(contact, 0)->body;
        double pull = -v3_dot(gait_body_pull(body, set->gravity), contact->constraint.normal);
        double before = gait_max(speed - pull * set->dt, 0.0);
        speed = sqrt(gait_max(before * before + 2.0 * pull * contact->gaps[point], 0.0));
    }
    return speed < SOFTEST_BOUNCE ? 0.0 : contact->bounce * speed;
}

/* The speed that closed a gap, or opened an overlap, must not outlast the substep. */
static void aim_to_settle(gait_active_set *set, gait_body_contact *contact)
{
    gait_constraint *constraint = &contact->constraint;
    gait_velocity relative = gait_constraint_velocity(constraint);
    double time = time_of(contact);
    bool touching = false, unsettled = false;
    for (int i = 0; i < constraint->count; i++) {
        double speed = parting_speed(constraint, relative, i),
               gap = contact->gaps[i] + speed * time;
        if (gap > GAIT_SLOP) {
            constraint->least_speeds[i] = -gap / set->dt;
            continue;
        }
        double landing_speed = constraint->least_speeds[i];
        constraint->least_speeds[i] = rebound_speed(set, contact, i);
        touching = true;
        unsettled |= constraint->least_speeds[i] > speed + NEGLIGIBLE_SPEED ||
                     landing_speed > NEGLIGIBLE_SPEED;
    }
    if (touching) mark_touch(set, contact);
    gait_contact_side(contact, 0)->unsettled |= unsettled;
}

static void integrate_position(gait_active_set *set, const gait_active *active)
{
    gait_body *body = active->body;
    gait_velocity velocity = active->state.velocity;
    if (!active->touching) {
        /* The speed in the middle of the substep makes the arc the same at every tick rate. */
        velocity.linear =
            v3_along(velocity.linear, gait_body_pull(body, set->gravity), -set->dt / 2.0);
    }
    gait_pose from = {active->collider->position, active->collider->rotation};
    gait_pose to = gait_pose_advance(from, velocity, active->outlook.time);
    gait_vec3 way = gait_body_guard(set->dynamics, body, v3_sub(to.position, from.position),
                                    active->overlapping);
    to.position = v3_add(from.position, way);
    gait_body_place(set->dynamics, body, to);
    body->strayed = v3_add(body->strayed, way);
    body->twisted = v3_along(body->twisted, velocity.angular, active->outlook.time);
}

static void report_bumps(const gait_active_set *set)
{
    const gait_dynamics *dynamics = set->dynamics;
    for (size_t i = 0; i < set->contacts.count; i++) {
        const gait_body_contact *contact = &set->contacts.items[i];
        const gait_constraint *constraint = &contact->constraint;
        double load = gait_impulses_load(&constraint->impulses);
        if (!(load > 0.0 && load < HUGE_VAL) || !gait_platform_of(dynamics, contact->other))
            continue;
        gait_bump bump = {gait_contact_side(contact, 0)->body->id, contact->other,
                          constraint->center, v3_scale(constraint->normal, -load)};
        dynamics->bumped(dynamics->bumped_user, &bump);
    }
}

static void advance(gait_active_set *set)
{
    land(set);
    if (!gait_active_set_is_sound(set)) {
        for (uint32_t i = 0; i < set->count; i++)
            set->actives[i].body->velocity = set->actives[i].start;
        return;
    }
    for (size_t i = 0; i < set->contacts.count; i++) aim_to_settle(set, &set->contacts.items[i]);
    for (uint32_t i = 0; i < set->count; i++) integrate_position(set, &set->actives[i]);
    gait_islands_solve(set, GAIT_SETTLING);

    if (set->dynamics->bumped) report_bumps(set);
    gait_warm_start_keep(set);
    for (uint32_t i = 0; i < set->count; i++) {
        set->actives[i].body->velocity = set->actives[i].state.velocity;
    }
    gait_sleep_if_resting(set);
}

bool gait_bodies_advance(gait_dynamics *dynamics, double dt)
{
    if (!gait_bodies_are_awake(dynamics)) return true;
    gait_active_set set;
    gait_active_set_open(&set, dynamics, dt);
    advance(&set);
    gait_active_set_close(&set);
    return !set.out_of_memory;
}
