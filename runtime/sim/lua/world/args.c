#include "sim/lua/world/args.h"

#include <string.h>

gait_vec3 gait_lua_check_position(lua_State *L, int index, const char *name)
{
    gait_vec3 v = gait_lua_check_vec3(L, index, name);
    if (fabs(v.x) > GAIT_MAX_REACH || fabs(v.y) > GAIT_MAX_REACH || fabs(v.z) > GAIT_MAX_REACH) {
        gait_lua_error(L, "`%s` must be within %g m each way, not (%g, %g, %g)", name,
                       GAIT_MAX_REACH, v.x, v.y, v.z);
    }
    return v;
}

gait_vec3 gait_lua_check_extents(lua_State *L, int index, const char *name)
{
    gait_vec3 v = gait_lua_check_position(L, index, name);
    if (v.x < 0.0 || v.y < 0.0 || v.z < 0.0) {
        gait_lua_error(L, "`%s` must not be negative, but is (%g, %g, %g)", name, v.x, v.y, v.z);
    }
    return v;
}

double gait_lua_check_length(lua_State *L, int index, const char *name)
{
    double length = gait_lua_check_size(L, index, name);
    if (length > GAIT_MAX_REACH) {
        gait_lua_error(L, "`%s` must be at most %g m, not %g", name, GAIT_MAX_REACH, length);
    }
    return length;
}

gait_vec3 gait_lua_option_position(lua_State *L, const char *name)
{
    if (!gait_lua_option(L, 2, name)) return GAIT_ZERO;
    gait_vec3 position = gait_lua_check_position(L, lua_gettop(L), name);
    lua_pop(L, 1);
    return position;
}

void gait_lua_read_properties(lua_State *L, gait_entity_desc *desc)
{
    desc->name = gait_lua_option_string(L, 2, "name", NULL);
    desc->layer = gait_lua_option_string(L, 2, "layer", NULL);
    desc->solid = gait_lua_option_boolean(L, 2, "solid", true);
    desc->trigger = gait_lua_option_boolean(L, 2, "trigger", false);
    desc->appearance.has_color = gait_lua_option(L, 2, "color");
    if (desc->appearance.has_color) {
        gait_lua_color color = gait_lua_check_color(L, lua_gettop(L), "color");
        gait_lua_color_store(color, desc->appearance.color);
        lua_pop(L, 1);
    }
    desc->appearance.visible =
        gait_lua_option_boolean(L, 2, "visible", !desc->trigger || desc->appearance.has_color);
}

void *gait_lua_push_scratch(lua_State *L, size_t size)
{
    gait_lua_header *header = lua_newuserdatauv(L, sizeof *header + size, 0);
    memset(header, 0, sizeof *header + size);
    return header + 1;
}
