/* One row that edits a parameter: a slider, a toggle, a choice, a text or a curve. */
#ifndef GAIT_UI_WORKBENCH_FIELD_H
#define GAIT_UI_WORKBENCH_FIELD_H

#include "ui/workbench/field_parts.h"

/* Adds the row to the current list. `value` gets the new value. `read_at` is the x to mark on a
 * curve, or NaN. */
gait_field_result gait_ui_field(gait_field_state *state, const gait_param *param, double read_at,
                                gait_param_value *value, gait_error *error);

#endif
