/* quat: an immutable rotation. */
#ifndef GAIT_SCRIPT_VALUES_QUAT_H
#define GAIT_SCRIPT_VALUES_QUAT_H

#include "base/math/quat.h"
#include "script/binding/object.h"

/* Its objects are a gait_quat. */
extern const gait_lua_type gait_lua_quat_type;

/* Sets the global `quat`. */
void gait_open_quat(lua_State *L);

void gait_lua_push_quat(lua_State *L, gait_quat q);

/* A quat or {pitch, yaw, roll}. */
gait_quat gait_lua_check_rotation(lua_State *L, int index, const char *name);

gait_quat gait_lua_opt_rotation(lua_State *L, int index, const char *name, gait_quat fallback);
gait_quat gait_lua_option_rotation(lua_State *L, int table, const char *name, gait_quat fallback);

#endif
