/* The table that gait.params makes. To a script it is a plain table of values, so reading one costs
 * no call; the descriptions are hidden in its metatable. */
#ifndef GAIT_SIM_PARAMS_TABLE_H
#define GAIT_SIM_PARAMS_TABLE_H

#include "sim/params/param.h"

/* Checks the list at `index`, and pushes its table. Raises. */
void gait_params_make(lua_State *L, int index);

/* Adds those of the list at `list` that the table at `params` lacks. Raises. */
void gait_params_extend(lua_State *L, int params, int list);

bool gait_is_params(lua_State *L, int index);

/* These take the index of a table made above, and never raise. A description's strings live as
 * long as the table, and its `value` is its `file_value`. */
size_t gait_params_count(lua_State *L, int params);
gait_param gait_params_describe(lua_State *L, int params, size_t index);
bool gait_params_find(lua_State *L, int params, const char *name, gait_param *param);

size_t gait_params_names(lua_State *L, int params, const char *names[GAIT_MAX_PARAMS]);

/* The x at which the curve of that name was last read during the latest tick, or else NaN. */
double gait_params_reading(lua_State *L, int params, const char *name);

_Noreturn void gait_params_raise_unknown(lua_State *L, int params, const char *name);

/* Changes the value that counts as written in the script, as a style does for its camera. */
void gait_params_set_default(lua_State *L, int params, const gait_param *param,
                             gait_param_value value);

/* Sets every parameter to the file's value, or to `script`'s entry for it in `tuning`. */
void gait_params_apply(lua_State *L, int params, const gait_script_map *tuning, const char *script);

#endif
