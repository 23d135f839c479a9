/* One rigid body: its mass, and pushing it. */
#ifndef GAIT_DYNAMICS_BODIES_BODY_H
#define GAIT_DYNAMICS_BODIES_BODY_H

#include "dynamics/dynamics.h"

/* Moments of inertia for a mass of 1, about `axes`. */
typedef struct {
    gait_vec3 moments;
    gait_quat axes; /* in the world's frame */
} gait_inertia;

/* Whether the shape and the mass are within the limits. */
bool gait_body_check(const gait_collider *collider, double mass, gait_error *error);
gait_body gait_body_new(const gait_collider *collider, double mass);

gait_inertia gait_body_inertia(const gait_collider *collider);

static inline void gait_body_wake(gait_body *body)
{
    body->asleep = false;
    body->time_at_rest = 0.0;
    body->strayed = body->twisted = GAIT_ZERO;
}

/* The nearest velocity within the limits; anything that is not finite becomes none. */
gait_velocity gait_body_limit(gait_velocity velocity);

/* Changes the velocity by a linear and an angular impulse, and wakes nothing. */
void gait_body_kick(gait_body *body, const gait_collider *collider, gait_vec3 linear,
                    gait_vec3 angular);

/* How fast it takes along a character who stands on it. */
gait_vec3 gait_body_rider_velocity(const gait_body *body);

#endif
