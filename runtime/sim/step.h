/* One tick of a simulation. */
#ifndef GAIT_SIM_STEP_H
#define GAIT_SIM_STEP_H

#include "sim/sim.h"

typedef struct {
    uint64_t task; /* the one that the error was in, or 0 */
    bool overran;  /* the watchdog stopped it, for time or for memory */
} gait_step_failure;

/* Runs the level, the world, every style, tasks and events once. `inputs` has one for each player,
 * in the order that they were added. If a script fails, the tick is half run, and `failure`
 * is filled unless it is NULL. */
bool gait_sim_step(gait_sim *sim, const gait_input *inputs, gait_step_failure *failure,
                   gait_error *error);

#endif
