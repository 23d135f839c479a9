/* Colours as scripts write them. */
#ifndef GAIT_SCRIPT_VALUES_COLOR_H
#define GAIT_SCRIPT_VALUES_COLOR_H

#include <lua.h>

/* sRGB, each from 0 to 1. */
typedef struct {
    float r, g, b, a;
} gait_lua_color;

/* {r, g, b [, a]}, a vec3, "#rrggbb" or "#rrggbbaa". */
gait_lua_color gait_lua_check_color(lua_State *L, int index, const char *name);

gait_lua_color gait_lua_opt_color(lua_State *L, int index, const char *name,
                                  gait_lua_color fallback);

gait_lua_color gait_lua_option_color(lua_State *L, int table, const char *name,
                                     gait_lua_color fallback);

static inline void gait_lua_color_store(gait_lua_color color, float to[4])
{
    to[0] = color.r, to[1] = color.g, to[2] = color.b, to[3] = color.a;
}

/* As {r, g, b, a}. */
void gait_lua_push_color(lua_State *L, const float color[4]);

#endif
