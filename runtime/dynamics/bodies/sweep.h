/* Fast bodies. A cast finds what is in their way, so that no speed takes one through a sheet. */
#ifndef GAIT_DYNAMICS_BODIES_SWEEP_H
#define GAIT_DYNAMICS_BODIES_SWEEP_H

#include "dynamics/entities.h"

/* What lies ahead of a body in one substep. */
typedef struct {
    double reach; /* how far round it its contacts are looked for */
    double time;  /* left of the substep, after a fast body has gone up to what it will hit */
    bool fast;    /* it goes further than its inner radius */
} gait_outlook;

/* Takes a fast body up to the first obstacle in its way. Nothing else that moves goes further than
 * `others_reach` in `dt`. */
gait_outlook gait_body_look_ahead(gait_dynamics *dynamics, const gait_body *body, double dt,
                                  double others_reach);

/* The part of `travel` that keeps a body's core out of fixed geometry, whatever the solver says. */
gait_vec3 gait_body_guard(const gait_dynamics *dynamics, const gait_body *body, gait_vec3 travel,
                          bool overlapping);

/* Moves the body, and notes the triggers on its way. */
void gait_body_place(gait_dynamics *dynamics, const gait_body *body, gait_pose pose);

#endif
