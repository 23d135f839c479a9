/* The plot that edits a curve: its keys are dragged, added, removed and typed. */
#ifndef GAIT_UI_WORKBENCH_CURVE_FIELD_H
#define GAIT_UI_WORKBENCH_CURVE_FIELD_H

#include "ui/workbench/field_parts.h"

#define GAIT_CURVE_FIELD_HEIGHT 148.0f

/* `curve` starts as the parameter's, and gets the change. `read_at` is the x to mark, or NaN. */
gait_field_result gait_ui_curve_field(gait_field_state *state, const gait_param *param,
                                      gait_rect rect, double read_at, gait_curve *curve,
                                      gait_error *error);

#endif
