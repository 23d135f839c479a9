/* One step of a world: its bodies, then its platforms and their riders, in substeps. */
#ifndef GAIT_DYNAMICS_STEP_H
#define GAIT_DYNAMICS_STEP_H

#include "dynamics/entities.h"

#define GAIT_MIN_STEP 1e-6
#define GAIT_MAX_STEP 10.0

/* `dt` is from GAIT_MIN_STEP to GAIT_MAX_STEP. Fails if memory runs out or the work passes
 * GAIT_MAX_WORK; some entities have then missed the step, and all is still sound. */
bool gait_dynamics_step(gait_dynamics *dynamics, double dt, gait_error *error);

#endif
