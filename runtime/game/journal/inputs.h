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

/* Ticks, both included. */
typedef struct {
    uint64_t first, last;
} gait_tick_range;

/* An action is let go in the first ticks, and held in the second. */
typedef struct {
    int action;
    gait_tick_range from, to;
} gait_press_move;

/* Changes `records`, which follow `tick`, whose input held `down`. On failure they are as they
 * were. */
bool gait_inputs_move_press(gait_action_names *actions, gait_text *records, uint64_t tick,
                            gait_actions down, gait_press_move move, gait_error *error);

#endif
