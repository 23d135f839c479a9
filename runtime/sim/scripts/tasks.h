/* Coroutines that wait in game time. */
#ifndef GAIT_SIM_SCRIPTS_TASKS_H
#define GAIT_SIM_SCRIPTS_TASKS_H

#include "game/state.h"

enum { GAIT_MAX_TASKS = 100000 };

/* In all of these `game` is NULL for a trusted script's own tasks. */

/* Pops a function and its arguments, runs it up to its first wait, and returns its id. Raises. */
uint64_t gait_task_spawn(gait_game *game, gait_tasks *tasks, lua_State *L, int arguments,
                         double now);

/* Resumes, oldest first, those that are due and that have not started since `made`. Raises, and
 * then leaves `tasks->running` at the one that failed. */
void gait_tasks_run(gait_game *game, gait_tasks *tasks, lua_State *L, uint64_t made, double now,
                    double dt);

/* NULL if it has ended. The pointer lasts until a task is started. */
gait_task *gait_task_find(const gait_tasks *tasks, uint64_t id);

/* One that is under way runs on to its next wait. Ignores one that has ended. */
void gait_task_stop(gait_tasks *tasks, lua_State *L, uint64_t id);

/* Stops those that a file's top level started, or else the others. */
void gait_tasks_stop_made_by(gait_tasks *tasks, lua_State *L, uint32_t maker, bool from_load);

uint64_t gait_tasks_hash(const gait_tasks *tasks, lua_State *L, uint64_t hash);

#endif
