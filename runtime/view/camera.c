#include "view/camera.h"
#include "base/math/hash.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "game/tuning/tuned.h"
#include "script/script.h"
#include "sim/params/table.h"
#include "sim/scripts/style.h"

static const char DEFAULT_CAMERA[] = "first_person";

typedef struct {
    gait_game *game;
    const gait_style *style;
    gait_path path;
    bool is_styles_own;
    char *own_path, *title, *about;
    int camera, params;
} candidate;

/* Pushes, in the simulation's state, the style's camera_params or nil. */
static void push_overrides(const gait_game *game, const gait_style *style)
{
    lua_State *home = game->sim->L;
    lua_rawgeti(home, LUA_REGISTRYINDEX, style->table);
    lua_pushliteral(home, "camera_params");
    lua_rawget(home, -2);
    lua_remove(home, -2);
}

static uint64_t hash_overrides(const gait_game *game, const gait_style *style)
{
    lua_State *home = game->sim->L;
    push_overrides(game, style);
    uint64_t hash = gait_lua_hash(home, lua_gettop(home), GAIT_HASH_START);
    lua_pop(home, 1);
    return hash;
}

/* Any style goes with any camera, so only the style's own must know every name. */
static void read_overrides(lua_State *L, void *user)
{
    const candidate *camera = user;
    if (!lua_istable(L, 1) || camera->params == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, camera->params);
    for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 3)) {
        const char *name = gait_lua_check_string(L, 3, "camera_params");
        gait_param param;
        if (gait_params_find(L, 2, name, &param)) {
            param.min = -HUGE_VAL;
            param.max = HUGE_VAL;
            gait_params_set_default(L, 2, &param, gait_param_check(L, 4, &param));
        } else if (camera->is_styles_own) {
            gait_params_raise_unknown(L, 2, name);
        }
    }
}

static void read_camera(lua_State *L, void *user)
{
    static const char *const FIELDS[] = {"name", "about", "params", "presets", "frame", NULL};
    candidate *camera = user;
    gait_table_check(camera->game, L, "camera", "frame", FIELDS);
    gait_table_string(L, "name", NULL, &camera->title);
    gait_table_string(L, "about", NULL, &camera->about);
    camera->params = gait_table_params(L);
}

static void load_camera(lua_State *L, void *user)
{
    candidate *camera = user;
    gait_game *game = camera->game;
    gait_run_script_file(game, L, camera->path.text, GAIT_LOADING);
    gait_read_script_table(game, L, camera->path.text, read_camera, camera);
    camera->camera = luaL_ref(L, LUA_REGISTRYINDEX);

    gait_error error;
    push_overrides(game, camera->style);
    bool copied = gait_lua_copy(game->sim->L, lua_gettop(game->sim->L), L, 0, &error);
    lua_pop(game->sim->L, 1);
    if (!copied) gait_raise(L, &error);
    gait_read_script_table(game, L, camera->style->path, read_overrides, camera);

    if (camera->params != LUA_NOREF) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, camera->params);
        gait_params_apply(L, -1, &game->camera_tuning, camera->path.text);
    }
    camera->own_path = gait_string_copy(NULL, camera->path.text);
    if (!camera->own_path) gait_lua_error(L, "out of memory");
    if (game->frame.path && strcmp(game->frame.path, camera->own_path) == 0) return;
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, game->frame.state);
    game->view.roll = 0.0;
    if (game->frame.path) game->view.pitch = 0.0;
}

static void release(lua_State *L, candidate *camera)
{
    luaL_unref(L, LUA_REGISTRYINDEX, camera->camera);
    luaL_unref(L, LUA_REGISTRYINDEX, camera->params);
    gait_string_free(NULL, camera->own_path);
    gait_string_free(NULL, camera->title);
    gait_string_free(NULL, camera->about);
}

static candidate present(const gait_frame_state *frame)
{
    return (candidate){.own_path = frame->path,
                       .title = frame->title,
                       .about = frame->about,
                       .camera = frame->camera,
                       .params = frame->params};
}

void gait_camera_free(gait_frame_state *frame)
{
    candidate old = present(frame);
    if (frame->L) release(frame->L, &old);
}

static void raise_unknown_camera(lua_State *L, void *error)
{
    luaL_error(L, "`camera`: %s", ((gait_error *)error)->message);
}

static void blame_style(lua_State *L, void *error)
{
    gait_game *game = gait_game_of(L);
    lua_pushnil(L);
    gait_read_script_table(game, L, gait_player(game->sim)->style->path, raise_unknown_camera,
                           error);
}

static bool find_styles_camera(gait_game *game, const gait_style *style, gait_path *path,
                               gait_error *error)
{
    gait_error why;
    if (style->camera &&
        gait_sources_resolve(game, style->path, GAIT_ENTRY_CAMERA, style->camera, path, &why)) {
        return true;
    }
    /* A recording does not hold its camera, which this machine may lack. */
    if (!style->camera || game->recording) {
        return gait_catalog_resolve(GAIT_ENTRY_CAMERA, DEFAULT_CAMERA, path, error);
    }
    return gait_script_protect(game->frame.L, blame_style, &why, error);
}

bool gait_camera_update(gait_game *game, const char *path, gait_error *error)
{
    gait_frame_state *frame = &game->frame;
    const gait_style *style = gait_player(game->sim)->style;
    candidate camera = {.game = game, .style = style, .camera = LUA_NOREF, .params = LUA_NOREF};
    if (path || frame->chosen) {
        gait_path_format(&camera.path, "%s", path ? path : frame->path);
    } else if (!find_styles_camera(game, style, &camera.path, error)) {
        return false;
    }
    camera.is_styles_own = style->camera && !path && !frame->chosen && !game->recording;

    uint64_t overrides = hash_overrides(game, style);
    bool has_it = frame->path && strcmp(frame->path, camera.path.text) == 0 &&
                  overrides == frame->overrides &&
                  gait_ledger_find(&game->sources, frame->path, "");
    if (!has_it) {
        if (!gait_script_protect(frame->L, load_camera, &camera, error)) {
            release(frame->L, &camera);
            return false;
        }
        gait_camera_free(frame);
        frame->path = camera.own_path;
        frame->title = camera.title;
        frame->about = camera.about;
        frame->camera = camera.camera;
        frame->params = camera.params;
        frame->overrides = overrides;
        gait_tuned_refresh(game, GAIT_ROLE_CAMERA);
    }
    frame->chosen = frame->chosen || path;
    frame->style = style->stamp;
    return true;
}

static void tune_camera(lua_State *L, void *user)
{
    gait_game *game = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, game->frame.params);
    gait_params_apply(L, -1, &game->camera_tuning, game->frame.path);
}

bool gait_camera_tune(gait_game *game, gait_error *error)
{
    return game->frame.params == LUA_NOREF ||
           gait_script_protect(game->frame.L, tune_camera, game, error);
}
