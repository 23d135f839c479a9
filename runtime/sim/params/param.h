/* A parameter as a script declares it, and the values that it allows. */
#ifndef GAIT_SIM_PARAMS_PARAM_H
#define GAIT_SIM_PARAMS_PARAM_H

#include "sim/params/script_map.h"
#include "sim/params/value.h"

enum { GAIT_MAX_PARAMS = 256, GAIT_MAX_CHOICES = 32 };

typedef struct {
    const char *name;
    const char *heading, *unit, *tip; /* may be empty */
    double min, max;                  /* of a number or a curve's y; infinite where none is given */
    double step;                      /* 0 where the script gives none */
    const char *choices[GAIT_MAX_CHOICES]; /* if there are any, a text must be one of them */
    size_t choice_count;
    gait_param_value value;      /* as tuned */
    gait_param_value file_value; /* as written in the script; it gives the parameter's type */
    bool differs;
} gait_param;

/* Both fail with GAIT_ERROR_ARGUMENT, and say what would do. */
bool gait_param_allows(const gait_param *param, gait_param_value value, gait_error *error);
bool gait_param_parse(const gait_param *param, const char *text, gait_param_value *value,
                      gait_error *error);

/* The Lua value at `index` as a value of `param`. Raises if it is none. */
gait_param_value gait_param_check(lua_State *L, int index, const gait_param *param);

/* Fills `error` for a name that is none of `names`, with a suggestion. Returns false. */
bool gait_param_fail_unknown(const char *name, const char *const *names, size_t count,
                             gait_error *error);

/* A tuned value is stored with the file's value at the time, and counts only while the file still
 * says that: this is how an edit wins over an older slider. */
void gait_tuned_encode(gait_text *bytes, const gait_param *param, gait_param_value value);

/* Sets `value` and `differs` from `script`'s entry for the parameter in `tuning`, if that counts.
 */
void gait_param_take_tuning(gait_param *param, const gait_script_map *tuning, const char *script);

#endif
