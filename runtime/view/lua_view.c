/* The `view` that a camera sets. */
#include "game/lua/handle.h"
#include "script/script.h"

static const char *const CURSORS[] = {"locked", "free", NULL};

static gait_game *check_game(lua_State *L)
{
    gait_game *const *game =
        *(gait_game *const **)gait_lua_check(L, 1, "self", &gait_lua_view_type);
    gait_game *found = game ? *game : gait_game_of(L);
    if (!found) gait_lua_error(L, "this game has been closed");
    return found;
}

static gait_view *check_view(lua_State *L)
{
    return &check_game(L)->view;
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
    lua_pushnumber(L, check_view(L)->near);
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
    if (gait_game_of(L)) gait_lua_error(L, "it is read only");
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
    const gait_frame_state *frame = &check_game(L)->frame;
    if (gait_game_of(L)) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, frame->state);
        return 1;
    }
    gait_error error;
    lua_rawgeti(frame->L, LUA_REGISTRYINDEX, frame->state);
    bool copied = gait_lua_copy(frame->L, lua_gettop(frame->L), L, 0, &error);
    lua_pop(frame->L, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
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

void gait_api_new_view(lua_State *L, gait_game *const *game)
{
    *(gait_game *const **)gait_lua_new(L, &gait_lua_view_type, sizeof game) = game;
}
