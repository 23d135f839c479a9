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
    double tolerance;             /* it is solved once a round changes no speed by more */
    int most_rounds;
} gait_solver_task;

typedef struct {
    bool converged; /* to the tolerance; if not, the velocities are only steady enough */
    uint64_t work;  /* how many times a constraint was prepared or solved */
} gait_solver_result;

/* Sets the bodies' velocities and the constraints' impulses. */
gait_solver_result gait_solve(const gait_solver_task *task);

#endif
