/* Putting bodies to sleep: those that have come to rest, and those that have left the level. */
#ifndef GAIT_DYNAMICS_BODIES_SLEEP_H
#define GAIT_DYNAMICS_BODIES_SLEEP_H

#include "dynamics/bodies/active.h"

/* True if any is. */
bool gait_bodies_are_awake(const gait_dynamics *dynamics);

/* Ends a substep. An island sleeps only when all of its bodies are ready to. */
void gait_sleep_if_resting(gait_active_set *set);

/* Nothing can stop such a body, and it would cost its sweep in every step for ever. */
void gait_sleep_if_lost(gait_dynamics *dynamics);

#endif
