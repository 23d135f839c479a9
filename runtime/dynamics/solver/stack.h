/* Shock propagation. What the solver leaves undone would have a stack sag and sway, so each body,
 * from the ground up, is fitted to those under it as though they could not be moved. */
#ifndef GAIT_DYNAMICS_SOLVER_STACK_H
#define GAIT_DYNAMICS_SOLVER_STACK_H

#include "dynamics/solver/constraint.h"

/* A contact that holds a body up. */
typedef struct {
    gait_block *block;
    double height; /* of that body */
    int upper;     /* which side it is */
} gait_support;

/* Changes velocities, and uses up the blocks; `supports` is room for as many. The constraints keep
 * their impulses, which are the better guess for the next step. Returns the work, as gait_solve
 * does. */
uint64_t gait_stack_steady(gait_block *blocks, gait_support *supports, size_t count, gait_vec3 up,
                           double tolerance, int most_rounds);

#endif
