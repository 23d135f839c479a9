/* How much of a machine Gait may take. No result of a simulation depends on these. */
#ifndef GAIT_BASE_SYSTEM_BUDGETS_H
#define GAIT_BASE_SYSTEM_BUDGETS_H

#include <stddef.h>

/* For the copies of the state that rewinding keeps. */
size_t gait_history_budget(void);

/* Seconds that scripts may take for a tick, and to build a level, before big work adds to them. */
double gait_tick_budget(void);
double gait_build_budget(void);

#endif
