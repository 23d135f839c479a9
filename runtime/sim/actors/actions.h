/* Actions by name, and inputs to and from the journal's ticks. */
#ifndef GAIT_SIM_ACTORS_ACTIONS_H
#define GAIT_SIM_ACTORS_ACTIONS_H

#include "game/state.h"

void gait_actions_start(gait_action_names *actions);

/* Both give the action's number, or -1. */
int gait_action_find(const gait_action_names *actions, const char *name);
int gait_action_add(gait_action_names *actions, const char *name, gait_error *error);

/* What the next tick gets. Takes one change of each action from the queue. */
gait_actions gait_controls_take(gait_input_queue *controls);

typedef struct {
    char bytes[GAIT_MAX_ACTIONS * GAIT_ACTION_NAME_SIZE];
} gait_toggled_names;

/* The record points into `names`. */
gait_record gait_input_encode(const gait_action_names *actions, const gait_input *before,
                              const gait_input *input, gait_toggled_names *names);

/* Changes `input`, which is that of the tick before, as the record says. */
bool gait_input_decode(gait_action_names *actions, const gait_record *record, gait_input *input,
                       gait_error *error);

#endif
