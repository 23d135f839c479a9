/* Reads long lists from the options at index 2. What is returned lives on the stack. */
#ifndef GAIT_SIM_LUA_WORLD_SHAPE_LISTS_H
#define GAIT_SIM_LUA_WORLD_SHAPE_LISTS_H

#include "script/script.h"

/* { x1, y1, z1, x2, ... }, or a list of vec3s. */
const gait_vec3 *gait_lua_option_points(lua_State *L, const char *name, size_t most, size_t *count);

/* The field `triangles`, numbered from 0. */
const uint32_t *gait_lua_option_indices(lua_State *L, size_t vertex_count, size_t *count);

/* Raises "`name` must have three `what`" unless `count` is a multiple of three. */
void gait_lua_check_threes(lua_State *L, const char *name, size_t count, const char *what);

#endif
