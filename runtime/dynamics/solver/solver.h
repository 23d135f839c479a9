/* Finds the velocities that honour a set of contacts. It keeps nothing from one call to the next,
 * so the answer depends on the arguments alone. Any thread may call it. */
#ifndef GAIT_DYNAMICS_SOLVER_SOLVER_H
#define GAIT_DYNAMICS_SOLVER_SOLVER_H

#include "dynamics/bodies/body.h"

/* Every number must be finite, and the mass and inertia within a body's limits. */
typedef struct {
    gait_vec3 position;
    double mass;
    gait_inertia inertia;
    gait_velocity velocity; /* in and out */
} gait_solver_body;

#define GAIT_IMMOVABLE UINT32_MAX

typedef struct {
    uint32_t first, second; /* among the bodies; `second` may be GAIT_IMMOVABLE */
    gait_vec3 point;
    gait_vec3 normal;           /* toward the first */
    gait_vec3 surface_velocity; /* of something immovable */
    double least_speed;         /* at which the two must part; negative lets them close */
    double friction;
    double rolling_arm; /* the torque that resists rolling, for each unit of load */
} gait_constraint;

/* Of the first body at the contact, as seen from the second. */
gait_vec3 gait_relative_velocity(const gait_solver_body *bodies, const gait_constraint *contact);

typedef struct {
    gait_solver_body *bodies; /* only those that the contacts name are touched */
    size_t body_count;
    const gait_constraint *contacts;
    size_t contact_count;
    int iterations;
    uint32_t seed; /* of the order in which contacts are tried */
} gait_solver_task;

/* False, with nothing changed, if there is no memory. */
bool gait_solve(const gait_solver_task *task);

#endif
