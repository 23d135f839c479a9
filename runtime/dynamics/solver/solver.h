/* Finds the velocities that honour all the contacts of an island. It knows no world and keeps
 * nothing, so the answer depends on the arguments alone. */
#ifndef GAIT_DYNAMICS_SOLVER_SOLVER_H
#define GAIT_DYNAMICS_SOLVER_SOLVER_H

#include "dynamics/solver/stack.h"

typedef struct {
    gait_solver_body *bodies;     /* a list */
    gait_constraint *constraints; /* a list, which names only those bodies */
    gait_block *blocks;           /* room for one for each constraint */
    gait_support *supports;       /* likewise */
    gait_vec3 up;                 /* against gravity: of unit length, or zero if there is none */
    int most_rounds;
} gait_solver_task;

/* Sets the bodies' velocities and the constraints' impulses. Returns how many times a constraint
 * was prepared or solved, as a measure of the work. */
uint64_t gait_solve(const gait_solver_task *task);

#endif
