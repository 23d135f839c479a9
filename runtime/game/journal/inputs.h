/* A tick's input as a record, which holds only what changed since the tick before. */
#ifndef GAIT_GAME_JOURNAL_INPUTS_H
#define GAIT_GAME_JOURNAL_INPUTS_H

#include "game/journal/record.h"
#include "sim/scripts/actions.h"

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
