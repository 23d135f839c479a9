/* One rigid body: its mass, and pushing it. */
#ifndef GAIT_DYNAMICS_BODIES_BODY_H
#define GAIT_DYNAMICS_BODIES_BODY_H

#include "collision/world/world.h"
#include "dynamics/events/event.h"
#include "dynamics/solver/constraint.h"

#define GAIT_MIN_MASS 1e-6
#define GAIT_MAX_MASS 1e9
#define GAIT_MIN_BODY_SIZE 0.001 /* a radius, or half of a side */
#define GAIT_MAX_BODY_SIZE 1000.0
#define GAIT_MAX_BODY_SPEED 2000.0
#define GAIT_MAX_BODY_SPIN 200.0 /* radians a second */

/* A contact as the last substep left it, from which the next solve starts. */
typedef struct {
    gait_collider_id other;
    gait_vec3 normal;
    int count;
    gait_vec3 arms[GAIT_CONSTRAINT_POINTS]; /* from the body's centre to each point */
    gait_impulses forces;                   /* for each second */
} gait_cached_contact;

typedef struct {
    gait_collider_id id;
    bool asleep;
    bool stirred;       /* it may have left `previous` */
    gait_pose previous; /* before the last step */
    gait_velocity velocity;
    gait_vec3 force, torque; /* for the next step */
    gait_vec3 deck_velocity; /* of the platform that it lies on, directly or not */
    double mass;
    double drag;             /* the share of its speed lost each second */
    double rolling_friction; /* the slope, as a tangent, on which a round body just stays put */
    double gravity_scale;
    double inner_radius, outer_radius;
    double time_at_rest;
    gait_vec3 strayed, twisted; /* in that time: how far it has gone, and turned in radians */
    GAIT_ARRAY(gait_cached_contact) contacts; /* with all but newer bodies */
    gait_trigger_cache trigger_cache;
} gait_body;

/* Whether the shape and the mass are within the limits. */
bool gait_body_check(const gait_collider *collider, double mass, gait_error *error);
gait_body gait_body_new(const gait_collider *collider, double mass);

/* Bounds that hold it however it is turned, and are quicker to find than its collider's. */
static inline gait_bounds gait_body_bounds(const gait_body *body, const gait_collider *collider)
{
    double reach = body->outer_radius + GAIT_PROBE_SLACK;
    return gait_bounds_about(collider->position, v3(reach, reach, reach));
}

/* Its acceleration under the world's `gravity`. */
static inline gait_vec3 gait_body_pull(const gait_body *body, double gravity)
{
    return v3_scale(GAIT_DOWN, gravity * body->gravity_scale);
}

static inline void gait_body_wake(gait_body *body)
{
    body->asleep = false;
    body->stirred = true;
    body->time_at_rest = 0.0;
    body->strayed = body->twisted = GAIT_ZERO;
}

/* The nearest velocity within the limits; anything that is not finite becomes none. */
gait_velocity gait_body_limit(gait_velocity velocity);

/* Changes the velocity by a linear and an angular impulse, and wakes nothing. */
void gait_body_kick(gait_body *body, const gait_collider *collider, gait_vec3 linear,
                    gait_vec3 angular);

/* As it is now, for the solver. */
gait_solver_body gait_body_for_solver(const gait_body *body, const gait_collider *collider);

/* How fast it takes along a character who stands on it. */
gait_vec3 gait_body_rider_velocity(const gait_body *body);

#endif
