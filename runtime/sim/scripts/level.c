#include "sim/scripts/level.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "import/load.h"
#include "sim/actors/actor.h"
#include "sim/params/value.h"
#include "sim/scripts/style.h"
#include "sim/spawn/search.h"
#include <string.h>

static const double KILL_DEPTH = 50.0; /* below the lowest geometry */

static void add_quoted(gait_text *text, const char *string)
{
    gait_text_format(text, "\"");
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        gait_text_format(text, *at < ' ' || *at == '"' || *at == '\\' ? "\\%03d" : "%c", *at);
    }
    gait_text_format(text, "\"");
}

bool gait_level_prepare(gait_game *game, const char *path, bool as_described, gait_error *error)
{
    if (!gait_is_model_path(path)) return true;
    const gait_game_desc *desc = as_described ? &game->desc : &(gait_game_desc){0};
    gait_text text = {0};
    gait_text_format(&text, "return require(\"lib.model_level\")(");
    add_quoted(&text, path);
    gait_text_format(&text, ", { scale = ");
    double scale = desc->level_scale > 0.0 ? desc->level_scale : 1.0;
    gait_param_write(&text, GAIT_PARAM_NUMBER, (gait_param_value){.number = scale}, '"');
    const char *names[] = {"up", "layer"}, *values[] = {desc->level_up, desc->level_layer};
    for (size_t i = 0; i < GAIT_COUNT(names); i++) {
        if (!values[i]) continue;
        gait_text_format(&text, ", %s = ", names[i]);
        add_quoted(&text, values[i]);
    }
    gait_text_format(&text, " })\n");
    bool supplied =
        text.failed ? gait_fail_memory(error) : gait_sources_supply(game, path, text.bytes, error);
    gait_text_free(&text);
    return supplied;
}

static void read_functions(lua_State *L, void *game)
{
    static const char *const FIELDS[] = {"name",  "about", "spawn", "spawn_yaw", "kill_y",
                                         "style", "build", "tick",  NULL};
    gait_table_check(game, L, "level", "build", FIELDS);
    gait_table_has_function(L, "tick");
}

static double number_field(lua_State *L, const char *field, double fallback)
{
    lua_getfield(L, 1, field);
    return gait_lua_opt_number(L, lua_gettop(L), field, fallback);
}

static gait_vec3 find_spawn(gait_game *game)
{
    gait_style_capsule capsule = gait_player(game->sim)->style->capsule;
    gait_character_desc desc = gait_character_defaults();
    desc.radius = capsule.radius;
    desc.height = capsule.height;
    desc.slope = capsule.slope;
    desc.skin = capsule.skin;
    gait_vec3 feet = GAIT_ZERO;
    /* People write a level round the origin; a model's origin may be anywhere. */
    bool is_written = !gait_is_model_path(game->sim->level.path);
    if (!is_written || !gait_spawn_at_origin(game->sim->scene, &desc, &feet))
        gait_spawn_find(game->sim->scene, &desc, &feet);
    return feet;
}

/* After `build`, which may set these. */
static void read_settings(lua_State *L, void *user)
{
    gait_game *game = user;
    gait_level *level = &game->sim->level;
    gait_table_string(L, "name", gait_arena_allocator(game->arena), &level->title);
    gait_table_string(L, "about", gait_arena_allocator(game->arena), &level->about);
    level->spawn = lua_getfield(L, 1, "spawn") == LUA_TNIL
                       ? find_spawn(game)
                       : gait_within_reach(gait_lua_check_vec3(L, lua_gettop(L), "spawn"));
    level->spawn_yaw = number_field(L, "spawn_yaw", 0.0);

    gait_bounds bounds = {.min = level->spawn};
    gait_scene_bounds(game->sim->scene, &bounds);
    bool never = lua_getfield(L, 1, "kill_y") == LUA_TNUMBER && lua_tonumber(L, -1) == -HUGE_VAL;
    double usual = gait_min(bounds.min.y, level->spawn.y) - KILL_DEPTH;
    level->kill_y = never ? -HUGE_VAL : number_field(L, "kill_y", usual);
}

static void build(gait_game *game, lua_State *L)
{
    gait_level *level = &game->sim->level;
    gait_clear_made_by(game, L, GAIT_OWNER_LEVEL);
    luaL_unref(L, LUA_REGISTRYINDEX, level->table);
    gait_act_as(game, L, GAIT_OWNER_LEVEL);

    gait_run_script_file(game, L, level->path, GAIT_LOADING);
    gait_read_script_table(game, L, level->path, read_functions, game);
    lua_getfield(L, -1, "build");
    game->api->push_world(L, game->sim->scene);
    lua_call(L, 1, 0);
    gait_read_script_table(game, L, level->path, read_settings, game);
    level->table = luaL_ref(L, LUA_REGISTRYINDEX);
    level->stale = false;
}

void gait_level_enter(gait_game *game, lua_State *L, const char *path)
{
    gait_simulation *sim = game->sim;
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    gait_actor *player = gait_player(sim);
    char *old_path = sim->level.path;
    gait_scene_remove_made_by(sim->scene, GAIT_OWNER_PLAYER);
    gait_watches_hide(L);
    sim->level.path = gait_string_copy(allocator, path);
    gait_string_free(allocator, old_path);
    if (!sim->level.path) gait_lua_error(L, "out of memory");

    gait_dynamics_set_gravity(&sim->scene->dynamics, sim->usual_gravity);
    /* Out of the way of the queries by which a level places things. */
    gait_walker_teleport(gait_actor_walker(game, player), v3(0.0, -GAIT_MAX_REACH / 2.0, 0.0));
    build(game, L);
    player->spawn = sim->level.spawn;
    player->spawn_yaw = sim->level.spawn_yaw;
    gait_actor_place(game, L, player);
    gait_actor_start(game, L, player);
}

void gait_level_reload(gait_game *game, lua_State *L)
{
    gait_simulation *sim = game->sim;
    gait_level before = sim->level;
    gait_actor *player = gait_player(sim);
    bool was_grounded = gait_actor_walker(game, player)->state->grounded;
    build(game, L);

    /* A checkpoint lasts, unless the level's own spawn was edited. */
    if (!v3_equal(before.spawn, sim->level.spawn) || before.spawn_yaw != sim->level.spawn_yaw) {
        player->spawn = sim->level.spawn;
        player->spawn_yaw = sim->level.spawn_yaw;
    }
    gait_spawn_nearest_free(sim->scene, player->id);
    gait_walker *walker = gait_actor_walker(game, player);
    /* What it stood on is gone, and a new one is in its place. */
    if (was_grounded) gait_character_snap_down(walker->character, walker->state->skin);
}

void gait_level_tick(gait_game *game, lua_State *L, double dt)
{
    int top = lua_gettop(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, game->sim->level.table);
    if (lua_getfield(L, -1, "tick") != LUA_TNIL) {
        gait_act_as(game, L, GAIT_OWNER_LEVEL);
        game->api->push_world(L, game->sim->scene);
        lua_pushnumber(L, dt);
        lua_pushnumber(L, gait_simulation_time(game->sim));
        lua_call(L, 3, 0);
    }
    lua_settop(L, top);
}
