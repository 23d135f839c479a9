/* A curve as scripts hold it: a value that is called with an x. */
#ifndef GAIT_SIM_PARAMS_LUA_CURVE_H
#define GAIT_SIM_PARAMS_LUA_CURVE_H

#include "base/math/curve.h"
#include "script/script.h"

extern const gait_lua_type gait_lua_curve_type;

/* Adds gait.curve. */
void gait_lua_open_curve(lua_State *L);

void gait_lua_push_curve(lua_State *L, const gait_curve *curve);

/* A curve, or a list of { x, y }. Raises for anything else, but never for a curve. */
gait_curve gait_lua_check_curve(lua_State *L, int index, const char *name);

/* Changes the curve at `index` in place, so that tuning reaches all that hold it. */
void gait_lua_set_curve(lua_State *L, int index, const gait_curve *curve);

/* Where the value at `index` was last read, if it is a curve and that was during the latest tick;
 * or else NaN. This goes back in time with the simulation, but scripts cannot see it and no hash
 * covers it. */
double gait_lua_curve_reading(lua_State *L, int index);

#endif
