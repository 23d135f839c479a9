/* Arguments that many of a world's bindings take. */
#ifndef GAIT_SIM_LUA_WORLD_ARGS_H
#define GAIT_SIM_LUA_WORLD_ARGS_H

#include "sim/handles/handles.h"
#include "sim/scene/entities.h"

/* A vec3, or a size that is not negative, within GAIT_MAX_REACH. */
gait_vec3 gait_lua_check_position(lua_State *L, int index, const char *name);
gait_vec3 gait_lua_check_extents(lua_State *L, int index, const char *name);
double gait_lua_check_length(lua_State *L, int index, const char *name);

/* A field of the options at index 2 that may be left out. */
gait_vec3 gait_lua_option_position(lua_State *L, const char *name);

/* `name`, `layer`, `color`, `visible`, `solid` and `trigger`, from the options at index 2. */
void gait_lua_read_properties(lua_State *L, gait_entity_desc *desc);

/* Zeroed memory that lasts while the pushed value stays on the stack. */
void *gait_lua_push_scratch(lua_State *L, size_t size);

#endif
