/* A tick's input as a record, which holds only what changed since the tick before. */
#ifndef GAIT_GAME_JOURNAL_INPUTS_H
#define GAIT_GAME_JOURNAL_INPUTS_H

#include "game/journal/record.h"
#include "sim/scripts/actions.h"

typedef struct {
    char of_tick[GAIT_MAX_ACTIONS * GAIT_ACTION_NAME_SIZE];
    char of_frames[GAIT_MAX_ACTIONS * GAIT_ACTION_NAME_SIZE];
} gait_toggled_names;

/* Fills a record, which then points into `names`. */
void gait_input_encode(const gait_action_names *actions, const gait_input *before,
                       const gait_input *input, const gait_look *look, gait_toggled_names *names,
                       gait_record *record);

/* Changes `input`, which is that of the tick before, as the record says. Also sets the record's
 * `look.input.down`: where it had no frames, to the tick's. */
bool gait_input_decode(gait_action_names *actions, gait_record *record, gait_input *input,
                       gait_error *error);

#endif
