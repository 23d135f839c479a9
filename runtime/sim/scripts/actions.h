/* Actions by name. */
#ifndef GAIT_SIM_SCRIPTS_ACTIONS_H
#define GAIT_SIM_SCRIPTS_ACTIONS_H

#include "sim/scripts/input.h"

/* It only grows, so a number that a caller keeps stays right through any restore. */
typedef struct {
    char names[GAIT_MAX_ACTIONS][GAIT_ACTION_NAME_SIZE];
    int count;
} gait_action_names;

#define GAIT_BUILTIN_ACTION_BITS (((gait_actions)1 << GAIT_BUILTIN_ACTIONS) - 1)

/* The numbers in a script's input, whose names no action may have. A tick's come before a frame's.
 */
enum { GAIT_TICK_AXES = 4, GAIT_AXES = 7 };
extern const char *const gait_axis_names[GAIT_AXES];

void gait_actions_start(gait_action_names *actions);

/* Both give the action's number, or -1. */
int gait_action_find(const gait_action_names *actions, const char *name);
int gait_action_add(gait_action_names *actions, const char *name, gait_error *error);

/* An action's number depends on which styles the simulation met first. This order does not: it has
 * the built-in actions, and then each set that was added, sorted by name. */
typedef struct {
    int numbers[GAIT_MAX_ACTIONS];
    int count;
} gait_action_order;

gait_action_order gait_actions_in_order(const gait_action_names *actions, gait_actions some);

/* Appends those of `some` that are not built in. The order must not have them already. */
void gait_action_order_add(gait_action_order *order, const gait_action_names *actions,
                           gait_actions some);

/* By name, since numbers depend on which styles have been met. */
uint64_t gait_actions_hash(const gait_action_names *actions, gait_actions some, uint64_t hash);

#endif
