#include "sim/scripts/style.h"

#include "character/settings.h"
#include "script/vm/tables.h"
#include "sim/handles/extras.h"
#include "sim/params/table.h"
#include "sim/scripts/constants.h"
#include "sim/scripts/definition.h"
#include "sim/scripts/errors.h"
#include <string.h>

enum { MAX_SHARED_STYLES = 256 };

static gait_style_capsule read_capsule(lua_State *L)
{
    static const char *const FIELDS[] = {"radius", "height", "step", "slope",
                                         "skin",   "shape",  NULL};
    gait_character_desc usual = gait_character_defaults();
    lua_getfield(L, 1, "capsule");
    int table = lua_gettop(L);
    gait_lua_check_options(L, table, "capsule", FIELDS, NULL);

    gait_style_capsule capsule = {.shape = usual.shape};
    if (gait_lua_option(L, table, "shape")) {
        capsule.shape = (gait_character_shape)gait_lua_check_choice(L, lua_gettop(L), "shape",
                                                                    gait_character_shape_names);
        lua_pop(L, 1);
    }
    capsule.radius = gait_lua_option_range(L, table, "radius", 0.001, 1000.0, usual.radius);
    capsule.height = gait_lua_option_range(L, table, "height", 0.002, 10000.0, usual.height);
    capsule.step = gait_lua_option_range(L, table, "step", 0.0, 1000.0, usual.step);
    capsule.slope = gait_lua_option_range(L, table, "slope", 0.0, 90.0, usual.slope);
    capsule.skin = gait_lua_option_range(L, table, "skin", 1e-6, 1000.0,
                                         gait_min(usual.skin, capsule.radius / 2.0));
    if (capsule.height < gait_least_height(capsule.shape, capsule.radius, capsule.skin)) {
        luaL_error(L, "the `capsule` must have a height of at least %s",
                   capsule.shape == GAIT_CHARACTER_BOX ? "four times its skin"
                                                       : "twice its radius");
    }
    if (capsule.skin >= capsule.radius) luaL_error(L, "`skin` must be less than the radius");
    lua_pop(L, 1);
    return capsule;
}

static void check_optional_table(lua_State *L, const char *field)
{
    if (lua_getfield(L, 1, field) != LUA_TNIL) gait_lua_check_table(L, lua_gettop(L), field);
    lua_pop(L, 1);
}

typedef struct {
    gait_styles *styles;
    gait_style *style;
} style_reader;

static void read_style(lua_State *L, void *user)
{
    /* clang-format off */
    static const char *const FIELDS[] = {
        "name", "about", "camera", "level", "model", "rate", "capsule", "camera_params", "actions",
        "params", "presets", "moves", "move_params",
        "start", "stop", "tick", "frame", "animate", "on_launch", "on_hit",
        "on_collision_enter", "on_collision_stay", "on_collision_exit",
        "on_trigger_enter", "on_trigger_stay", "on_trigger_exit", NULL};
    /* clang-format on */
    gait_styles *styles = ((style_reader *)user)->styles;
    gait_style *style = ((style_reader *)user)->style;
    gait_definition_check(L, "style", "tick", FIELDS);

    const gait_allocator *allocator = styles->allocator;
    gait_definition_string(L, "name", allocator, &style->title);
    gait_definition_string(L, "about", allocator, &style->about);
    gait_definition_string(L, "camera", allocator, &style->camera);
    gait_definition_string(L, "level", allocator, &style->level);
    gait_style_model_read(L, allocator, &style->model);
    style->rate =
        lua_getfield(L, 1, "rate") == LUA_TNIL
            ? GAIT_DEFAULT_RATE
            : gait_lua_check_range(L, lua_gettop(L), "rate", GAIT_MIN_RATE, GAIT_MAX_RATE);
    style->capsule = read_capsule(L);
    check_optional_table(L, "camera_params");
    check_optional_table(L, "presets");
    style->actions = gait_definition_actions(L, styles->action_names, &style->keys);
    styles->declared |= style->actions;
    style->params = gait_definition_params(L);

    gait_definition_has_function(L, "start");
    gait_definition_has_function(L, "stop");
    gait_definition_has_function(L, "on_launch");
    style->has_frame = gait_definition_has_function(L, "frame");
    style->has_animate = gait_definition_has_function(L, "animate");
    style->event_mask = 0;
    for (int kind = 0; kind < GAIT_EVENT_KIND_COUNT; kind++) {
        if (gait_definition_has_function(L, gait_callback_names[kind])) {
            style->event_mask |= GAIT_EVENT_BIT(kind);
        }
    }
}

static void release_code(lua_State *L, gait_style *style)
{
    luaL_unref(L, LUA_REGISTRYINDEX, style->table);
    luaL_unref(L, LUA_REGISTRYINDEX, style->params);
    luaL_unref(L, LUA_REGISTRYINDEX, style->keys);
    luaL_unref(L, LUA_REGISTRYINDEX, style->require);
    luaL_unref(L, LUA_REGISTRYINDEX, style->constants);
    style->table = style->params = style->keys = style->require = style->constants = LUA_NOREF;
}

static void list_constants(const gait_styles *styles, lua_State *L, gait_style *style)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->table);
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->require);
    style->code_hash = gait_constants_list(L);
    gait_prefetch_list_fill(&style->lines, styles->allocator, L);
    style->constants = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void read_file(gait_styles *styles, lua_State *L, gait_style *style)
{
    /* What a file draws as it loads must not depend on whose it is. */
    gait_random *random = gait_script_random(L), own = *random;
    bool reseeds = styles->separate_random && !style->shared && own.state != GAIT_RANDOM_SEED;
    if (reseeds) random->state = GAIT_RANDOM_SEED;
    style->stamp =
        gait_definition_run_style(L, style->path, style->shared ? GAIT_LOADING_COPY : GAIT_LOADING);
    if (reseeds) *random = own;
    style->require = luaL_ref(L, LUA_REGISTRYINDEX);
    gait_definition_read(L, style->path, read_style, &(style_reader){styles, style});
    style->table = luaL_ref(L, LUA_REGISTRYINDEX);
    style->stale = false;
    if (!style->shared) list_constants(styles, L, style);
}

static gait_style *load(gait_styles *styles, lua_State *L, const char *path, bool shared)
{
    const gait_allocator *allocator = styles->allocator;
    char *own_path = gait_string_copy(allocator, path);
    gait_style *style = own_path ? gait_allocate(allocator, sizeof *style) : NULL;
    if (!style) gait_lua_error(L, "out of memory");
    *style = (gait_style){.path = own_path,
                          .shared = shared,
                          .table = LUA_NOREF,
                          .params = LUA_NOREF,
                          .old_params = LUA_NOREF,
                          .keys = LUA_NOREF,
                          .constants = LUA_NOREF,
                          .require = LUA_NOREF};
    read_file(styles, L, style);
    return style;
}

gait_style *gait_style_load(gait_styles *styles, lua_State *L, const char *path)
{
    return load(styles, L, path, false);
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

void gait_style_reload(gait_styles *styles, lua_State *L, gait_style *style)
{
    keep_old_params(L, style);
    release_code(L, style);
    read_file(styles, L, style);
    update_old_params(L, style);
}

void gait_style_tune(lua_State *L, const gait_style *style, const gait_script_map *tuning)
{
    if (style->params == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->params);
    gait_params_apply(L, -1, tuning, style->path);
    lua_pop(L, 1);
    update_old_params(L, style);
}

gait_style *gait_style_shared(gait_styles *styles, lua_State *L, const char *path)
{
    for (size_t i = 0; i < styles->shared.count; i++) {
        gait_style *style = styles->shared.items[i];
        if (strcmp(style->path, path) != 0) continue;
        if (style->stale) gait_style_reload(styles, L, style);
        return style;
    }
    if (styles->shared.count == MAX_SHARED_STYLES) {
        gait_lua_error(L, "actors can have at most %d different styles", MAX_SHARED_STYLES);
    }
    gait_style *style = load(styles, L, path, true);
    if (!gait_array_push(styles->allocator, &styles->shared, style)) {
        gait_lua_error(L, "out of memory");
    }
    return style;
}

void gait_style_free(gait_styles *styles, lua_State *L, gait_style *style)
{
    if (!style) return;
    const gait_allocator *allocator = styles->allocator;
    release_code(L, style);
    luaL_unref(L, LUA_REGISTRYINDEX, style->old_params);
    char *strings[] = {style->path, style->title, style->about, style->camera, style->level};
    for (size_t i = 0; i < GAIT_COUNT(strings); i++) gait_string_free(allocator, strings[i]);
    gait_array_free(allocator, &style->lines);
    gait_style_model_free(allocator, &style->model);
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

bool gait_style_push_tick(lua_State *L, const gait_style *style)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->table);
    if (gait_lua_raw_field(L, -1, gait_context_of(L)->names.tick) == LUA_TNIL) {
        lua_pop(L, 2);
        return gait_style_function(L, style, "tick");
    }
    lua_replace(L, -2);
    return true;
}
