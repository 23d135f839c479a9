#include "view/camera.h"

#include "base/math/hash.h"
#include "sim/params/table.h"
#include "sim/scripts/definition.h"
#include "sim/scripts/errors.h"
#include <string.h>

typedef struct {
    gait_camera *camera;
    const gait_camera_desc *desc;
    gait_camera_subject subject;
} camera_load;

/* Pushes, in the style's state, its camera_params or nil. */
static int push_overrides(gait_camera_subject subject)
{
    lua_rawgeti(subject.L, LUA_REGISTRYINDEX, subject.style->table);
    lua_pushliteral(subject.L, "camera_params");
    lua_rawget(subject.L, -2);
    lua_remove(subject.L, -2);
    return lua_gettop(subject.L);
}

static uint64_t hash_overrides(gait_camera_subject subject)
{
    uint64_t hash = gait_lua_hash(subject.L, push_overrides(subject), GAIT_HASH_START);
    lua_pop(subject.L, 1);
    return hash;
}

bool gait_camera_suits(const gait_camera *camera, gait_camera_subject subject)
{
    return camera->overrides == hash_overrides(subject);
}

gait_path gait_camera_name(const char *path)
{
    const char *file = gait_path_name(path);
    gait_path name;
    gait_path_format(&name, "%.*s", (int)strlen(file) - (gait_ends_with(file, ".lua") ? 4 : 0),
                     file);
    return name;
}

/* From the table at index 1 into the params at index 2. */
static void set_defaults(lua_State *L, bool must_know_names)
{
    for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 3)) {
        const char *name = gait_lua_check_string(L, 3, "camera_params");
        if (lua_istable(L, 4) && !lua_rawlen(L, 4)) continue; /* for the camera of that name */
        gait_param param;
        if (gait_params_find(L, 2, name, &param)) {
            param.min = -HUGE_VAL;
            param.max = HUGE_VAL;
            gait_params_set_default(L, 2, &param, gait_param_check(L, 4, &param));
        } else if (must_know_names) {
            gait_params_raise_unknown(L, 2, name);
        }
    }
}

/* Any style goes with any camera, so only the style's own must know every name. */
static void read_overrides(lua_State *L, void *user)
{
    const camera_load *load = user;
    if (!lua_istable(L, 1) || load->camera->params == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, load->camera->params);
    set_defaults(L, load->desc->is_styles_own);
    if (lua_getfield(L, 1, gait_camera_name(load->camera->path).text) != LUA_TTABLE) return;
    lua_replace(L, 1);
    set_defaults(L, true);
}

static void read_camera(lua_State *L, void *user)
{
    static const char *const FIELDS[] = {"name",  "about",       "params", "presets", "actions",
                                         "parts", "part_params", "frame",  NULL};
    const camera_load *load = user;
    gait_camera *camera = load->camera;
    gait_definition_check(L, "camera", "frame", FIELDS);
    gait_definition_string(L, "name", NULL, &camera->title);
    gait_definition_string(L, "about", NULL, &camera->about);
    camera->params = gait_definition_params(L);
    camera->actions = gait_definition_actions(L, load->subject.action_names, &camera->keys);
}

static void load_camera(lua_State *L, void *user)
{
    camera_load *load = user;
    gait_camera *camera = load->camera;
    camera->path = gait_string_copy(NULL, load->desc->path);
    if (!camera->path) gait_lua_error(L, "out of memory");
    gait_definition_run_camera(L, camera->path);
    gait_definition_read(L, camera->path, read_camera, load);
    camera->table = luaL_ref(L, LUA_REGISTRYINDEX);

    gait_error error;
    bool copied = gait_lua_copy(load->subject.L, push_overrides(load->subject), L, 0, &error);
    lua_pop(load->subject.L, 1);
    if (!copied) gait_raise(L, &error);
    gait_definition_read(L, load->subject.style->path, read_overrides, load);
}

bool gait_camera_load(gait_camera *camera, lua_State *L, const gait_camera_desc *desc,
                      gait_camera_subject subject, gait_error *error)
{
    *camera = GAIT_NO_CAMERA;
    camera->overrides = hash_overrides(subject);
    bool loaded =
        gait_script_protect(L, load_camera, &(camera_load){camera, desc, subject}, error) &&
        gait_camera_tune(camera, L, desc->tuning, error);
    if (!loaded) gait_camera_free(camera, L);
    return loaded;
}

void gait_camera_free(gait_camera *camera, lua_State *L)
{
    luaL_unref(L, LUA_REGISTRYINDEX, camera->table);
    luaL_unref(L, LUA_REGISTRYINDEX, camera->params);
    luaL_unref(L, LUA_REGISTRYINDEX, camera->keys);
    gait_string_free(NULL, camera->path);
    gait_string_free(NULL, camera->title);
    gait_string_free(NULL, camera->about);
    *camera = GAIT_NO_CAMERA;
}

typedef struct {
    const gait_camera *camera;
    const gait_script_map *tuning;
} camera_tuning;

static void tune_camera(lua_State *L, void *user)
{
    const camera_tuning *job = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, job->camera->params);
    gait_params_apply(L, -1, job->tuning, job->camera->path);
}

bool gait_camera_tune(const gait_camera *camera, lua_State *L, const gait_script_map *tuning,
                      gait_error *error)
{
    return camera->params == LUA_NOREF ||
           gait_script_protect(L, tune_camera, &(camera_tuning){camera, tuning}, error);
}
