#include "sim/lua/world/shape_lists.h"

#include "model/model.h"
#include "sim/lua/world/args.h"

/* Pushes the field, and gives the length of the list that it is. */
static size_t check_list(lua_State *L, const char *name, size_t most)
{
    gait_lua_check_table(L, gait_lua_push_option(L, 2, name), name);
    size_t count = (size_t)lua_rawlen(L, -1);
    if (count == 0) gait_lua_error(L, "`%s` is empty", name);
    if (count > most) gait_lua_error(L, "`%s` has more than %zu entries", name, most);
    gait_script_charge(L, 50 * count);
    return count;
}

void gait_lua_check_threes(lua_State *L, const char *name, size_t count, const char *what)
{
    if (count % 3 != 0)
        gait_lua_error(L, "`%s` must have three %s, but has %zu", name, what, count);
}

/* For an error about one entry of a list; the name lives on the stack. */
static const char *entry_name(lua_State *L, const char *list, size_t place)
{
    return lua_pushfstring(L, "%s[%I]", list, (lua_Integer)place);
}

static double check_coordinate(lua_State *L, int list, const char *name, size_t place)
{
    bool is_number = lua_rawgeti(L, list, (lua_Integer)place) == LUA_TNUMBER;
    double value = lua_tonumber(L, -1);
    if (!is_number || !(fabs(value) <= GAIT_MODEL_MAX_REACH)) {
        int index = lua_gettop(L);
        gait_lua_check_range(L, index, entry_name(L, name, place), -GAIT_MODEL_MAX_REACH,
                             GAIT_MODEL_MAX_REACH);
    }
    lua_pop(L, 1);
    return value;
}

const gait_vec3 *gait_lua_option_points(lua_State *L, const char *name, size_t most, size_t *count)
{
    *count = check_list(L, name, 3 * most);
    int list = lua_gettop(L);
    bool flat = lua_rawgeti(L, list, 1) == LUA_TNUMBER;
    if (flat) gait_lua_check_threes(L, name, *count, "numbers for each point");
    if (flat) *count /= 3;

    gait_vec3 *points = gait_lua_push_scratch(L, *count * sizeof *points);
    for (size_t i = 0; i < *count; i++) {
        if (flat) {
            points[i].x = check_coordinate(L, list, name, 3 * i + 1);
            points[i].y = check_coordinate(L, list, name, 3 * i + 2);
            points[i].z = check_coordinate(L, list, name, 3 * i + 3);
        } else {
            lua_rawgeti(L, list, (lua_Integer)i + 1);
            int index = lua_gettop(L);
            points[i] = gait_lua_check_vec3(L, index, entry_name(L, name, i + 1));
            lua_pop(L, 2);
        }
    }
    return points;
}

const uint32_t *gait_lua_option_indices(lua_State *L, size_t vertex_count, size_t *count)
{
    *count = check_list(L, "triangles", 3 * (size_t)GAIT_MODEL_MAX_TRIANGLES);
    int list = lua_gettop(L);
    gait_lua_check_threes(L, "triangles", *count, "vertex numbers for each triangle");
    uint32_t *indices = gait_lua_push_scratch(L, *count * sizeof *indices);
    for (size_t i = 0; i < *count; i++) {
        bool is_number = lua_rawgeti(L, list, (lua_Integer)i + 1) == LUA_TNUMBER;
        lua_Integer vertex = lua_tointeger(L, -1);
        if (!is_number || vertex < 1 || vertex > (lua_Integer)vertex_count) {
            int index = lua_gettop(L);
            gait_lua_check_integer(L, index, entry_name(L, "triangles", i + 1), 1,
                                   (lua_Integer)vertex_count);
        }
        indices[i] = (uint32_t)(vertex - 1);
        lua_pop(L, 1);
    }
    return indices;
}
