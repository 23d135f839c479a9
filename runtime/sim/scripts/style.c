#include "sim/scripts/style.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "script/script.h"
#include "script/vm/tables.h"
#include "sim/actors/actions.h"
#include "sim/params/table.h"
#include <string.h>

enum { MAX_SHARED_STYLES = 256 };

void gait_run_script_file(gait_game *game, lua_State *L, const char *path, gait_loading how)
{
    bool in_simulation = gait_script_kind_of(L) == GAIT_SCRIPT_SIMULATION;
    gait_loading *loading = in_simulation ? &game->sim->loading : &game->frame.loading;
    gait_loading was_loading = *loading;
    gait_error error;
    *loading = how;
    bool loaded = gait_script_load(L, path, &error);
    *loading = was_loading;
    if (!loaded) gait_raise(L, &error);
}

static bool has_field(lua_State *L, const char *field)
{
    bool has = lua_getfield(L, 1, field) != LUA_TNIL;
    lua_pop(L, 1);
    return has;
}

void gait_table_check(gait_game *game, lua_State *L, const char *kind, const char *needed,
                      const char *const *fields)
{
    if (!lua_istable(L, 1)) {
        luaL_error(L, "a %s must return a table with a `%s` function; this returns %s", kind,
                   needed, lua_isnil(L, 1) ? "nothing" : luaL_typename(L, 1));
    }
    size_t count = 0;
    while (fields[count]) count++;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        const char *meant = gait_closest_name(key, fields, count);
        if (!meant || has_field(L, meant)) continue;
        /* A script may keep helpers of its own in the table, so this is only a hint. */
        const char *hint = lua_pushfstring(
            L, "the %s has an unknown field `%s`: did you mean `%s`?", kind, key, meant);
        if (strcmp(meant, needed) == 0) lua_error(L);
        gait_emit_hint(game, hint);
        lua_pop(L, 1);
    }
    if (!gait_table_has_function(L, needed)) {
        luaL_error(L, "a %s must return a table with a function called %s", kind, needed);
    }
}

bool gait_table_has_function(lua_State *L, const char *field)
{
    bool has = lua_getfield(L, 1, field) != LUA_TNIL;
    if (has) gait_lua_check_function(L, lua_gettop(L), field);
    lua_pop(L, 1);
    return has;
}

void gait_table_string(lua_State *L, const char *field, const gait_allocator *allocator,
                       char **string)
{
    lua_getfield(L, 1, field);
    const char *given = gait_lua_opt_string(L, lua_gettop(L), field, NULL);
    gait_string_free(allocator, *string);
    *string = given ? gait_string_copy(allocator, given) : NULL;
    if (given && !*string) luaL_error(L, "out of memory");
    lua_pop(L, 1);
}

int gait_table_params(lua_State *L)
{
    if (lua_getfield(L, 1, "params") == LUA_TNIL) {
        lua_pop(L, 1);
        return LUA_NOREF;
    }
    if (!gait_is_params(L, -1)) luaL_error(L, "`params` must be made by gait.params{ ... }");
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

static double capsule_field(lua_State *L, int table, const char *name, double fallback, double low,
                            double high)
{
    if (!gait_lua_option(L, table, name)) return fallback;
    double value = gait_lua_check_range(L, lua_gettop(L), name, low, high);
    lua_pop(L, 1);
    return value;
}

static gait_style_capsule read_capsule(lua_State *L)
{
    static const char *const FIELDS[] = {"radius", "height", "step", "slope", "skin", NULL};
    gait_character_desc usual = gait_character_defaults();
    lua_getfield(L, 1, "capsule");
    int table = lua_gettop(L);
    gait_lua_check_options(L, table, "capsule", FIELDS, NULL);

    gait_style_capsule capsule;
    capsule.radius = capsule_field(L, table, "radius", usual.radius, 0.001, 1000.0);
    capsule.height = capsule_field(L, table, "height", usual.height, 0.002, 10000.0);
    capsule.step = capsule_field(L, table, "step", usual.step, 0.0, 1000.0);
    capsule.slope = capsule_field(L, table, "slope", usual.slope, 0.0, 90.0);
    capsule.skin =
        capsule_field(L, table, "skin", gait_min(usual.skin, capsule.radius / 2.0), 1e-6, 1000.0);
    if (capsule.height < 2.0 * capsule.radius) {
        luaL_error(L, "the `capsule` must have a height of at least twice its radius");
    }
    if (capsule.skin >= capsule.radius) luaL_error(L, "`skin` must be less than the radius");
    lua_pop(L, 1);
    return capsule;
}

static void read_actions(gait_game *game, lua_State *L, gait_style *style)
{
    style->actions = gait_action_bit(GAIT_BUILTIN_ACTIONS) - 1;
    lua_newtable(L);
    int keys = lua_gettop(L), given = keys + 1;
    if (lua_getfield(L, 1, "actions") != LUA_TNIL) {
        gait_lua_check_table(L, given, "actions");
        /* In order, so that every process numbers them alike. */
        for (lua_Integer i = 1, count = gait_lua_push_keys(L, given); i <= count; i++) {
            if (lua_rawgeti(L, given + 1, i) != LUA_TSTRING) {
                luaL_error(L, "`actions` must give a key for each name, as in { grapple = \"e\" }");
            }
            const char *name = gait_lua_check_string(L, given + 2, "actions");
            lua_gettable(L, given);
            gait_lua_check_string(L, given + 2, name);
            gait_error error;
            int action = gait_action_add(&game->actions, name, &error);
            if (action < 0) gait_raise(L, &error);
            style->actions |= gait_action_bit(action);
            lua_rawseti(L, keys, action + 1);
        }
    }
    lua_settop(L, keys);
    style->keys = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void check_optional_table(lua_State *L, const char *field)
{
    if (lua_getfield(L, 1, field) != LUA_TNIL) gait_lua_check_table(L, lua_gettop(L), field);
    lua_pop(L, 1);
}

static void read_style(lua_State *L, void *user)
{
    /* clang-format off */
    static const char *const FIELDS[] = {
        "name", "about", "camera", "level", "model", "rate", "capsule", "camera_params", "actions",
        "params", "presets", "start", "stop", "tick", "frame", "animate", "on_launch", "on_hit",
        "on_collision_enter", "on_collision_stay", "on_collision_exit",
        "on_trigger_enter", "on_trigger_stay", "on_trigger_exit", NULL};
    /* clang-format on */
    gait_game *game = gait_game_of(L);
    gait_style *style = user;
    gait_table_check(game, L, "style", "tick", FIELDS);

    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    gait_table_string(L, "name", allocator, &style->title);
    gait_table_string(L, "about", allocator, &style->about);
    gait_table_string(L, "camera", allocator, &style->camera);
    gait_table_string(L, "level", allocator, &style->level);
    gait_table_string(L, "model", allocator, &style->model);
    style->rate =
        lua_getfield(L, 1, "rate") == LUA_TNIL
            ? GAIT_DEFAULT_RATE
            : gait_lua_check_range(L, lua_gettop(L), "rate", GAIT_MIN_RATE, GAIT_MAX_RATE);
    style->capsule = read_capsule(L);
    check_optional_table(L, "camera_params");
    check_optional_table(L, "presets");
    read_actions(game, L, style);
    style->params = gait_table_params(L);

    gait_table_has_function(L, "start");
    gait_table_has_function(L, "stop");
    gait_table_has_function(L, "on_launch");
    style->has_frame = gait_table_has_function(L, "frame");
    style->has_animate = gait_table_has_function(L, "animate");
    style->event_mask = 0;
    for (int kind = 0; kind < GAIT_EVENT_KIND_COUNT; kind++) {
        if (gait_table_has_function(L, game->api->callback_names[kind])) {
            style->event_mask |= GAIT_EVENT_BIT(kind);
        }
    }
}

static void release_code(lua_State *L, gait_style *style)
{
    luaL_unref(L, LUA_REGISTRYINDEX, style->table);
    luaL_unref(L, LUA_REGISTRYINDEX, style->params);
    luaL_unref(L, LUA_REGISTRYINDEX, style->keys);
    style->table = style->params = style->keys = LUA_NOREF;
}

static void read_file(gait_game *game, lua_State *L, gait_style *style)
{
    gait_run_script_file(game, L, style->path, style->shared ? GAIT_LOADING_COPY : GAIT_LOADING);
    gait_read_script_table(game, L, style->path, read_style, style);
    style->table = luaL_ref(L, LUA_REGISTRYINDEX);
    style->stamp = gait_sources_stamp(&game->sim->sources, style->path);
    style->stale = false;
}

gait_style *gait_style_load(gait_game *game, lua_State *L, const char *path, bool shared)
{
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    char *own_path = gait_string_copy(allocator, path);
    gait_style *style = own_path ? gait_allocate(allocator, sizeof *style) : NULL;
    if (!style) gait_lua_error(L, "out of memory");
    *style = (gait_style){.path = own_path,
                          .shared = shared,
                          .table = LUA_NOREF,
                          .params = LUA_NOREF,
                          .old_params = LUA_NOREF,
                          .keys = LUA_NOREF};
    read_file(game, L, style);
    return style;
}

/* Gives tables from before a reload the values of the present one. */
static void update_old_params(lua_State *L, const gait_style *style)
{
    if (style->old_params == LUA_NOREF || style->params == LUA_NOREF) return;
    int top = lua_gettop(L), present = top + 1, set = top + 2, old = top + 3;
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->params);
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->old_params);
    for (lua_pushnil(L); lua_next(L, set); lua_settop(L, old)) {
        for (lua_pushnil(L); lua_next(L, present);) {
            lua_pushvalue(L, -2);
            lua_insert(L, -2);
            lua_rawset(L, old);
        }
    }
    lua_settop(L, top);
}

static void keep_old_params(lua_State *L, gait_style *style)
{
    if (style->params == LUA_NOREF) return;
    if (style->old_params == LUA_NOREF) {
        gait_push_weak_table(L, "k");
        style->old_params = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->old_params);
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->params);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void gait_style_reload(gait_game *game, lua_State *L, gait_style *style)
{
    keep_old_params(L, style);
    release_code(L, style);
    read_file(game, L, style);
    update_old_params(L, style);
}

void gait_style_tune(gait_game *game, lua_State *L, const gait_style *style)
{
    if (style->params == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->params);
    gait_params_apply(L, -1, &game->sim->tuning, style->path);
    lua_pop(L, 1);
    update_old_params(L, style);
}

gait_style *gait_style_shared(gait_game *game, lua_State *L, const char *path)
{
    gait_simulation *sim = game->sim;
    for (size_t i = 0; i < sim->shared_styles.count; i++) {
        gait_style *style = sim->shared_styles.items[i];
        if (strcmp(style->path, path) != 0) continue;
        if (style->stale) gait_style_reload(game, L, style);
        return style;
    }
    if (sim->shared_styles.count == MAX_SHARED_STYLES) {
        gait_lua_error(L, "actors can have at most %d different styles", MAX_SHARED_STYLES);
    }
    gait_style *style = gait_style_load(game, L, path, true);
    if (!gait_array_push(gait_arena_allocator(game->arena), &sim->shared_styles, style)) {
        gait_lua_error(L, "out of memory");
    }
    return style;
}

void gait_style_free(gait_game *game, lua_State *L, gait_style *style)
{
    if (!style) return;
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    release_code(L, style);
    luaL_unref(L, LUA_REGISTRYINDEX, style->old_params);
    char *strings[] = {style->path,   style->title, style->about,
                       style->camera, style->level, style->model};
    for (size_t i = 0; i < GAIT_COUNT(strings); i++) gait_string_free(allocator, strings[i]);
    gait_free(allocator, style, sizeof *style);
}

bool gait_style_function(lua_State *L, const gait_style *style, const char *name)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->table);
    bool has = lua_getfield(L, -1, name) != LUA_TNIL;
    if (has) lua_copy(L, -1, -2);
    lua_pop(L, has ? 1 : 2);
    return has;
}
