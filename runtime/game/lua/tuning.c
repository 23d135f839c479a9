#include "game/lua/tuning.h"

#include "game/lua/handle.h"
#include "game/save.h"
#include "game/tuning/presets.h"

/* "style", which is the default, or "camera". */
static gait_role opt_role(lua_State *L, int index)
{
    static const char *const ROLES[] = {"style", "camera", NULL};
    return lua_isnoneornil(L, index) ? GAIT_ROLE_STYLE
                                     : (gait_role)gait_lua_check_choice(L, index, "role", ROLES);
}

static const gait_param *check_param(lua_State *L, int index, gait_game *game, gait_role *role)
{
    gait_error error;
    const char *name = gait_lua_check_string(L, index, "name");
    const gait_param *param = gait_tuning_find_either(gait_game_tuning(game), name, role, &error);
    if (!param) gait_lua_error(L, "%s", error.message);
    return param;
}

void gait_lua_check_param_types(lua_State *L, int index, gait_game *game)
{
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        gait_role role;
        gait_param_check(L, lua_gettop(L), check_param(L, lua_gettop(L) - 1, game, &role));
    }
}

static int push_values(lua_State *L, gait_role role)
{
    size_t count;
    const gait_param *params =
        gait_tuning_params(gait_game_tuning(gait_lua_check_game(L)), role, &count);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        gait_param_value_push(L, params[i].value);
        lua_setfield(L, -2, params[i].name);
    }
    return 1;
}

static int get_params(lua_State *L)
{
    return push_values(L, GAIT_ROLE_STYLE);
}

static int get_camera_params(lua_State *L)
{
    return push_values(L, GAIT_ROLE_CAMERA);
}

static void push_description(lua_State *L, const gait_param *param)
{
    lua_newtable(L);
    gait_lua_put_string(L, "name", param->name);
    gait_lua_put_string(
        L, "kind", param->choice_count > 0 ? "choice" : gait_param_type_name(param->value.type));
    gait_lua_put_string(L, "heading", param->heading);
    gait_lua_put_string(L, "unit", param->unit);
    gait_lua_put_string(L, "tip", param->tip);
    if (isfinite(param->min)) gait_lua_put_number(L, "min", param->min);
    if (isfinite(param->max)) gait_lua_put_number(L, "max", param->max);
    if (param->step != 0.0) gait_lua_put_number(L, "step", param->step);
    gait_lua_put_boolean(L, "differs", param->differs);
    gait_param_value_push(L, param->value);
    lua_setfield(L, -2, "value");
    gait_param_value_push(L, param->file_value);
    lua_setfield(L, -2, "file_value");
    if (param->choice_count == 0) return;
    lua_newtable(L);
    for (size_t i = 0; i < param->choice_count; i++) {
        lua_pushstring(L, param->choices[i]);
        gait_lua_append(L);
    }
    lua_setfield(L, -2, "choices");
}

/* game:describe_params([role]) -> { description... } */
static int l_describe_params(lua_State *L)
{
    size_t count;
    const gait_param *params =
        gait_tuning_params(gait_game_tuning(gait_lua_check_game(L)), opt_role(L, 2), &count);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        push_description(L, &params[i]);
        gait_lua_append(L);
    }
    return 1;
}

/* game:set(name, value) */
static int l_set(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_role role;
    const gait_param *param = check_param(L, 2, game, &role);
    gait_error error;
    if (!gait_tune(gait_game_tuning(game), role, param->name, gait_param_check(L, 3, param),
                   &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

/* game:save_params([role]) -> how many were written, what was left alone */
static int l_save_params(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_role role = opt_role(L, 2);
    gait_saved_tuning saved = {0};
    gait_error error;
    bool written = gait_game_save_tuning(game, role, &saved, &error);
    lua_pushinteger(L, saved.count);
    lua_pushstring(L, saved.left_alone.bytes);
    gait_text_free(&saved.left_alone);
    if (!written) gait_lua_error(L, "%s", error.message);
    return 2;
}

/* game:presets([role]) -> { name... } */
static int l_presets(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_preset_list list;
    gait_error error;
    if (!gait_presets_list(gait_game_tuning(game), opt_role(L, 2), &list, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    lua_newtable(L);
    for (size_t i = 0; i < list.count; i++) {
        lua_pushstring(L, list.names[i]);
        gait_lua_append(L);
    }
    return 1;
}

/* game:apply_preset([name [, role]]) */
static int l_apply_preset(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    const char *name = gait_lua_opt_string(L, 2, "name", NULL);
    gait_error error;
    if (!gait_preset_apply(gait_game_tuning(game), opt_role(L, 3), name, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

/* game:save_preset(name [, role]) */
static int l_save_preset(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    const char *name = gait_lua_check_string(L, 2, "name");
    gait_error error;
    if (!gait_preset_save(gait_game_tuning(game), opt_role(L, 3), name, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"params", get_params, NULL}, {"camera_params", get_camera_params, NULL}, {NULL, NULL, NULL}};

static const luaL_Reg METHODS[] = {
    {"set", l_set},         {"describe_params", l_describe_params}, {"save_params", l_save_params},
    {"presets", l_presets}, {"apply_preset", l_apply_preset},       {"save_preset", l_save_preset},
    {NULL, NULL},
};

const gait_lua_members gait_lua_tuning_members = {FIELDS, METHODS};
