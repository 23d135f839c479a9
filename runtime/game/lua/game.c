#include "game/lua/game.h"

#include "game/frame.h"
#include "game/lua/analysis.h"
#include "game/lua/fields.h"
#include "game/lua/handle.h"
#include "game/lua/keep_test.h"
#include "game/lua/outside_call.h"
#include "game/lua/timeline.h"
#include "game/lua/tuning.h"
#include "game/reload.h"
#include "game/swap.h"
#include "sim/lua/actor/input.h"
#include "sim/lua/task.h"
#include "sim/scripts/errors.h"
#include <string.h>

/* Lua cannot see what a game weighs, and would let hundreds pile up uncollected. */
enum { GAME_KILOBYTES = 8192 };

static const gait_lua_type GAME_TYPE;

/* Pushed before there is a game, so that the game cannot be lost to a later error. */
static gait_lua_game *push_empty_handle(lua_State *L)
{
    lua_gc(L, LUA_GCSTEP, GAME_KILOBYTES);
    return gait_lua_new(L, &GAME_TYPE, sizeof(gait_lua_game));
}

/* The handle is on top. */
static void add_world_and_view(lua_State *L, gait_lua_game *self)
{
    int handle = lua_gettop(L);
    gait_foreign_hooks hooks = gait_outside_hooks(gait_game_history(self->game));
    self->world = gait_sim_push_world(gait_game_sim(self->game), L, hooks);
    lua_pushvalue(L, handle);
    gait_lua_keep_with_world(L, handle + 1);
    lua_setiuservalue(L, handle, GAIT_GAME_WORLD);
    self->view = gait_viewer_push_view(gait_game_viewer(self->game), L);
    lua_pushvalue(L, handle);
    lua_setiuservalue(L, -2, 1);
    lua_setiuservalue(L, handle, GAIT_GAME_VIEW);
}

/* The settings point into strings that are left on the stack. */
static size_t read_settings(lua_State *L, int table, gait_param_setting *settings, size_t capacity)
{
    size_t count = 0;
    gait_lua_check_table(L, table, "params");
    for (lua_pushnil(L); lua_next(L, table); count++) {
        if (count == capacity) gait_lua_error(L, "`params` has too many entries");
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        int name = lua_gettop(L) - 1, value = name + 1;
        settings[count].name = gait_lua_check_string(L, name, "params");
        if (lua_type(L, value) == LUA_TNUMBER || lua_istable(L, value)) {
            gait_text text = {0};
            gait_param_type type = lua_istable(L, value) ? GAIT_PARAM_CURVE : GAIT_PARAM_NUMBER;
            gait_param_value_write(
                &text, gait_param_value_check(L, value, settings[count].name, type), '"');
            lua_pushstring(L, text.bytes ? text.bytes : "");
            gait_text_free(&text);
        } else {
            luaL_tolstring(L, value, NULL);
        }
        settings[count].value = lua_tostring(L, -1);
        lua_pushvalue(L, name);
    }
    return count;
}

static void read_desc(lua_State *L, gait_game_desc *desc)
{
    static const char *const FIELDS[] = {"style",  "level", "level_source", "camera", "rate",
                                         "params", "scale", "up",           "layer",  NULL};
    static const char *const AXES[] = {"y", "z", NULL};
    gait_lua_check_options(L, 1, "options", FIELDS, NULL);
    desc->style = gait_lua_option_string(L, 1, "style", NULL);
    desc->level = gait_lua_option_string(L, 1, "level", NULL);
    desc->level_source = gait_lua_option_string(L, 1, "level_source", NULL);
    desc->camera = gait_lua_option_string(L, 1, "camera", NULL);
    desc->level_layer = gait_lua_option_string(L, 1, "layer", NULL);
    if (desc->level && desc->level_source)
        gait_lua_error(L, "give `level` or `level_source`, not both");
    if (gait_lua_option(L, 1, "rate")) {
        desc->rate = gait_lua_check_range(L, lua_gettop(L), "rate", GAIT_MIN_RATE, GAIT_MAX_RATE);
    }
    if (gait_lua_option(L, 1, "scale"))
        desc->level_scale = gait_lua_check_positive(L, lua_gettop(L), "scale");
    if (gait_lua_option(L, 1, "up"))
        desc->level_up = AXES[gait_lua_check_choice(L, lua_gettop(L), "up", AXES)];
}

/* gait.game{ style, level, level_source, camera, rate, params, scale, up, layer } -> game */
static int l_game(lua_State *L)
{
    lua_settop(L, 1);
    gait_param_setting settings[2 * GAIT_MAX_PARAMS];
    gait_game_desc desc = {.params = settings};
    read_desc(L, &desc);
    int params = gait_lua_option(L, 1, "params") ? lua_gettop(L) : 0;
    if (params) desc.param_count = read_settings(L, params, settings, GAIT_COUNT(settings));

    gait_lua_game *self = push_empty_handle(L);
    gait_error error;
    self->game = gait_game_create(&desc, &error);
    if (!self->game && error.status == GAIT_ERROR_SCRIPT) gait_raise(L, &error);
    if (!self->game) gait_lua_error(L, "%s", error.message);
    add_world_and_view(L, self);
    if (params) gait_lua_check_param_types(L, params, self->game);
    return 1;
}

/* gait.replay(path [, { style, level, camera }]) -> game */
static int l_replay(lua_State *L)
{
    static const char *const FIELDS[] = {"style", "level", "camera", NULL};
    lua_settop(L, 2);
    gait_replay_desc desc = {.path = gait_lua_check_string(L, 1, "path")};
    gait_lua_check_options(L, 2, "options", FIELDS, NULL);
    desc.game.style = gait_lua_option_string(L, 2, "style", NULL);
    desc.game.level = gait_lua_option_string(L, 2, "level", NULL);
    desc.game.camera = gait_lua_option_string(L, 2, "camera", NULL);

    gait_lua_game *self = push_empty_handle(L);
    gait_error error;
    self->replay = gait_replay_open(&desc, &error);
    if (!self->replay) gait_lua_error(L, "%s", error.message);
    self->game = gait_replay_game(self->replay);
    add_world_and_view(L, self);
    return 1;
}

/* game:close() */
static int l_close(lua_State *L)
{
    gait_lua_game *self = gait_lua_check(L, 1, "self", &GAME_TYPE);
    if (self->world) self->world->scene = NULL;
    if (self->view) self->view->view = NULL;
    if (self->replay) {
        gait_replay_close(self->replay);
    } else {
        gait_game_destroy(self->game);
    }
    *self = (gait_lua_game){0};
    return 0;
}

static const char *shown_error(const gait_game *game)
{
    const gait_problem *problem = gait_game_problem(game);
    return problem ? problem->message : NULL;
}

static int tick_replay(lua_State *L, gait_replay *replay)
{
    if (!lua_isnoneornil(L, 2)) gait_lua_error(L, "a replay takes no input");
    gait_error error;
    gait_replay_step step = gait_replay_tick(replay, &error);
    if (step == GAIT_REPLAY_OUTDATED) {
        gait_text note = {0};
        gait_text_add_printable(&note, error.message, strlen(error.message));
        if (note.bytes) fprintf(stderr, "%s\n", note.bytes);
        gait_text_free(&note);
    }
    return gait_lua_push_outcome(L, step == GAIT_REPLAY_TICKED || step == GAIT_REPLAY_OUTDATED,
                                 step == GAIT_REPLAY_ENDED ? NULL : error.message);
}

/* game:tick([input]) -> true | false, message */
static int l_tick(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    const gait_lua_game *self = gait_lua_test(L, 1, &GAME_TYPE);
    if (self->replay) return tick_replay(L, self->replay);

    gait_viewer *viewer = gait_game_viewer(game);
    gait_input input = {.yaw = gait_viewer_aim(viewer), .pitch = gait_viewer_view(viewer)->pitch};
    gait_lua_read_input(L, 2, gait_sim_actions(gait_game_sim(game)), UINT64_MAX, &input);
    gait_viewer_turn(viewer, input.yaw, input.pitch);
    gait_input_move(gait_game_input(game), input.move_x, input.move_y);
    gait_input_hold(gait_game_input(game), input.down);
    if (!gait_game_tick(game)) return gait_lua_push_outcome(L, false, shown_error(game));
    gait_lua_pass_time(L, 1.0 / gait_game_rate(game));
    return gait_lua_push_outcome(L, true, NULL);
}

/* game:frame([input [, dt [, blend]]]) */
static int l_frame(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_frame_input input =
        gait_lua_check_frame_input(L, 2, gait_sim_actions(gait_game_sim(game)), UINT64_MAX);
    double dt = gait_lua_opt_size(L, 3, "dt", 1.0 / gait_game_rate(game));
    double blend = lua_isnoneornil(L, 4) ? 1.0 : gait_lua_check_range(L, 4, "blend", 0.0, 1.0);
    gait_game_frame(game, &input, dt, blend);
    return 0;
}

/* game:reload() -> true | false, message */
static int l_reload(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_game_reload(game, NULL);
    return gait_lua_push_outcome(L, !shown_error(game), shown_error(game));
}

/* game:poll() -> "nothing" | "reloaded" | "failed", path */
static int l_poll(lua_State *L)
{
    static const char *const RESULTS[] = {"nothing", "reloaded", "failed"};
    const char *changed = NULL;
    gait_reload result = gait_game_poll(gait_lua_check_game(L), &changed);
    lua_pushstring(L, RESULTS[result]);
    lua_pushstring(L, result == GAIT_RELOAD_NOTHING ? NULL : changed);
    return 2;
}

static int swap(lua_State *L, gait_role role, const char *what)
{
    gait_game *game = gait_lua_check_game(L);
    gait_error error;
    bool swapped = gait_game_swap(game, role, gait_lua_check_string(L, 2, what), &error);
    if (!swapped && error.status == GAIT_ERROR_ARGUMENT) gait_lua_error(L, "%s", error.message);
    if (!swapped)
        gait_problem_show(gait_game_history(game)->problems, GAIT_PROBLEM_LOAD, error.message);
    return gait_lua_push_outcome(L, swapped, error.message);
}

/* game:swap(style) -> true | false, message */
static int l_swap(lua_State *L)
{
    return swap(L, GAIT_ROLE_STYLE, "style");
}

/* game:swap_camera(camera) -> true | false, message */
static int l_swap_camera(lua_State *L)
{
    return swap(L, GAIT_ROLE_CAMERA, "camera");
}

/* game:swap_level(level) -> true | false, message */
static int l_swap_level(lua_State *L)
{
    return swap(L, GAIT_ROLE_LEVEL, "level");
}

/* game:respawn() -> true | false, message */
static int l_respawn(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    bool respawned = gait_game_respawn(game);
    return gait_lua_push_outcome(L, respawned, shown_error(game));
}

static const luaL_Reg METHODS[] = {
    {"tick", l_tick},
    {"frame", l_frame},
    {"reload", l_reload},
    {"poll", l_poll},
    {"swap", l_swap},
    {"swap_camera", l_swap_camera},
    {"swap_level", l_swap_level},
    {"respawn", l_respawn},
    {"close", l_close},
    {NULL, NULL},
};

static const gait_lua_members *const MORE[] = {
    &gait_lua_game_fields,      &gait_lua_tuning_members,    &gait_lua_timeline_members,
    &gait_lua_analysis_members, &gait_lua_keep_test_members, NULL};

static const gait_lua_type GAME_TYPE = {
    .name = "game",
    .class_name = "gait.Game",
    .base = &gait_lua_game_handle_type,
    .methods = METHODS,
    .more_members = MORE,
    .metamethods = (const luaL_Reg[]){{"__gc", l_close}, {"__close", l_close}, {NULL, NULL}},
    .user_values = GAIT_GAME_USER_VALUES,
};

void gait_lua_open_game(lua_State *L)
{
    gait_lua_register(L, &gait_lua_view_type);
    gait_lua_register(L, &gait_lua_snapshot_type);
    gait_lua_register(L, &GAME_TYPE);
    gait_lua_set_functions(
        L, "gait", (const luaL_Reg[]){{"game", l_game}, {"replay", l_replay}, {NULL, NULL}});
}
