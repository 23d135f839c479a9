/* A parameter's values: as text, checked against its range, and as stored when tuned. */
#ifndef GAIT_SIM_PARAMS_VALUE_H
#define GAIT_SIM_PARAMS_VALUE_H

#include "game/tuning/tuning.h"
#include "sim/params/script_map.h"

bool gait_param_values_equal(gait_param_value a, gait_param_value b);

/* Both fail with GAIT_ERROR_ARGUMENT, and say what would do. */
bool gait_param_allows(const gait_param *param, gait_param_value value, gait_error *error);
bool gait_param_parse(const gait_param *param, const char *text, gait_param_value *value,
                      gait_error *error);

/* The whole of `text` as a finite number, with a point whatever the locale. */
bool gait_number_parse(const char *text, double *number);

/* Adds the value as a Lua literal, with any string between two of `quote`. */
void gait_param_write(gait_text *text, gait_param_kind kind, gait_param_value value, char quote);

/* A tuned value is stored with the file's value at the time, and counts only while the file still
 * says that: this is how an edit wins over an older slider. */
void gait_tuned_encode(gait_text *bytes, const gait_param *param, gait_param_value value);

/* False if `entry` is NULL, or no longer counts. */
bool gait_tuned_decode(const gait_ledger_entry *entry, const gait_param *param,
                       gait_param_value *value);

#endif
