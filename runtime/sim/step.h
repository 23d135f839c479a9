#ifndef GAIT_SIM_STEP_H
#define GAIT_SIM_STEP_H

#include "game/state.h"

/* Runs the simulation once. On failure it is half run. */
bool gait_tick_run(gait_game *game, gait_input input, gait_error *error);

/* The same, at the journal's end, and adds it there. On failure it is undone, and on show. */
bool gait_tick_add(gait_game *game, gait_input input);

/* A few bits that are cheap enough to store with every tick, and change if the player goes astray.
 */
uint32_t gait_tick_check(const gait_game *game);

#endif
