/* One row that edits a parameter: a slider, a toggle, a choice or a text. */
#ifndef GAIT_UI_WORKBENCH_FIELD_H
#define GAIT_UI_WORKBENCH_FIELD_H

#include "game/tuning/tuning.h"

/* What the rows of one list share. All zero is idle. */
typedef struct {
    char typing[128]; /* the name of the row whose value is being typed */
    char text[GAIT_PARAM_TEXT_SIZE];
    double dragged; /* a held slider's value, before rounding */
    bool moved;
} gait_field_state;

typedef enum {
    GAIT_FIELD_UNCHANGED,
    GAIT_FIELD_CHANGED,
    GAIT_FIELD_DRAGGED_ON, /* changed again in the same drag, so one undo covers both */
    GAIT_FIELD_REFUSED,    /* what was typed is no number; `error` says so */
} gait_field_result;

/* Adds the row to the current list. `value` gets the new value. */
gait_field_result gait_ui_field(gait_field_state *state, const gait_param *param,
                                gait_param_value *value, gait_error *error);

#endif
