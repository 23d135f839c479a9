#include "view/view.h"

#include "base/math/exact_math.h"
#include "sim/handles/handles.h"

static const char *const CURSORS[] = {"locked", "free", NULL};

/* In metres. The nearer the plane, the coarser the depth of far things. */
static const double LEAST_NEAR = 0.001, MOST_NEAR = 0.1;

gait_quat gait_view_rotation(const gait_view *view)
{
    return gait_quat_multiply(view->basis, gait_quat_euler(view->pitch, view->yaw, view->roll));
}

double gait_view_near(const gait_view *view)
{
    double half_height = gait_tan(gait_radians(view->fov / 2.0));
    double corner = v3_length(v3(half_height * view->aspect, half_height, 1.0));
    return gait_clamp(view->lens_room / corner, LEAST_NEAR, MOST_NEAR);
}

static const gait_lua_view *check_self(lua_State *L)
{
    const gait_lua_view *self = gait_lua_check(L, 1, "self", &gait_lua_view_type);
    if (!self->view) gait_lua_error(L, "this game has been closed");
    return self;
}

static gait_view *check_view(lua_State *L)
{
    return check_self(L)->view;
}

#define NUMBER_FIELD(name, low, high)                                       \
    static int get_##name(lua_State *L)                                     \
    {                                                                       \
        lua_pushnumber(L, check_view(L)->name);                             \
        return 1;                                                           \
    }                                                                       \
    static int set_##name(lua_State *L)                                     \
    {                                                                       \
        gait_lua_check_number(L, 3, #name);                                 \
        check_view(L)->name = gait_lua_check_range(L, 3, #name, low, high); \
        return 0;                                                           \
    }

NUMBER_FIELD(yaw, -GAIT_LUA_NUMBER_LIMIT, GAIT_LUA_NUMBER_LIMIT)
NUMBER_FIELD(pitch, -GAIT_LUA_NUMBER_LIMIT, GAIT_LUA_NUMBER_LIMIT)
NUMBER_FIELD(roll, -GAIT_LUA_NUMBER_LIMIT, GAIT_LUA_NUMBER_LIMIT)
NUMBER_FIELD(fov, 1.0, 179.0)

static int get_near(lua_State *L)
{
    lua_pushnumber(L, gait_view_near(check_view(L)));
    return 1;
}

static int get_aspect(lua_State *L)
{
    lua_pushnumber(L, check_view(L)->aspect);
    return 1;
}

/* A trusted script stands in for the window. */
static int set_aspect(lua_State *L)
{
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) gait_lua_error(L, "it is read only");
    check_view(L)->aspect = gait_lua_check_positive(L, 3, "aspect");
    return 0;
}

static int get_position(lua_State *L)
{
    gait_lua_push_vec3(L, check_view(L)->position);
    return 1;
}

static int set_position(lua_State *L)
{
    check_view(L)->position = gait_lua_check_vec3(L, 3, "position");
    return 0;
}

static int get_rotation(lua_State *L)
{
    gait_lua_push_quat(L, gait_view_rotation(check_view(L)));
    return 1;
}

static int get_cursor(lua_State *L)
{
    lua_pushstring(L, CURSORS[check_view(L)->cursor_free]);
    return 1;
}

static int set_cursor(lua_State *L)
{
    check_view(L)->cursor_free = gait_lua_check_choice(L, 3, "cursor", CURSORS) == 1;
    return 0;
}

static int get_show_player(lua_State *L)
{
    lua_pushboolean(L, check_view(L)->show_player);
    return 1;
}

static int set_show_player(lua_State *L)
{
    check_view(L)->show_player = gait_lua_check_boolean(L, 3, "show_player");
    return 0;
}

static int get_state(lua_State *L)
{
    const gait_lua_view *self = check_self(L);
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) {
        gait_lua_push_foreign(L, self->frame_state, self->state, 0);
    } else {
        lua_rawgeti(L, LUA_REGISTRYINDEX, self->state);
    }
    return 1;
}

static const gait_lua_field FIELDS[] = {
    {"position", get_position, set_position},
    {"yaw", get_yaw, set_yaw},
    {"pitch", get_pitch, set_pitch},
    {"roll", get_roll, set_roll},
    {"rotation", get_rotation, NULL},
    {"fov", get_fov, set_fov},
    {"cursor", get_cursor, set_cursor},
    {"show_player", get_show_player, set_show_player},
    {"near", get_near, NULL},
    {"aspect", get_aspect, set_aspect},
    {"state", get_state, NULL},
    {NULL, NULL, NULL},
};

const gait_lua_type gait_lua_view_type = {
    .name = "view", .class_name = "gait.View", .fields = FIELDS, .user_values = 1};
