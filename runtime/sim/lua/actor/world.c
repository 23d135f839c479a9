/* A game's world: what it adds to a plain one, and what the game needs from the bindings. */
#include "game/history/edit.h"
#include "game/lua/handle.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "import/load.h"
#include "sim/actors/actor.h"
#include "sim/lua/open.h"
#include "sim/params/table.h"
#include "sim/scripts/style.h"

static int get_player(lua_State *L)
{
    const gait_lua_world *world = gait_api_check_world(L, 1, "self");
    const gait_game *game = world->host.user;
    gait_api_push_collider(L, world->scene, gait_player(game->sim)->id);
    return 1;
}

/* Pushes a checked copy of the table at `given`, or nil. */
static void push_own_params(lua_State *L, int given, const gait_style *style)
{
    if (lua_isnil(L, given)) {
        lua_pushnil(L);
        return;
    }
    gait_lua_check_table(L, given, "params");
    lua_newtable(L);
    int own = lua_gettop(L), shared = own + 1, name = own + 2;
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->params);
    for (lua_pushnil(L); lua_next(L, given); lua_settop(L, name)) {
        gait_param param;
        const char *word = gait_lua_check_string(L, name, "params");
        if (style->params == LUA_NOREF) gait_lua_error(L, "the style has no parameter `%s`", word);
        if (!gait_params_find(L, shared, word, &param)) gait_params_raise_unknown(L, shared, word);
        gait_param_push(L, param.kind, gait_param_check(L, name + 1, &param));
        lua_setfield(L, own, word);
    }
    lua_settop(L, own);
}

/* Gives the new handle, which is on top, the fields that any character has. */
static void set_plain_fields(lua_State *L, const char *const *fields)
{
    for (; *fields; fields++) {
        if (gait_lua_option(L, 2, *fields)) lua_setfield(L, -2, *fields);
    }
}

/* world:actor{ style, position, yaw, params, name, layer, color, data } -> actor */
static int l_actor(lua_State *L)
{
    static const char *const FIELDS[] = {"style", "position", "yaw", "params", NULL};
    static const char *const PLAIN[] = {"name", "layer", "color", "data", NULL};
    const gait_lua_world *world = gait_api_check_world(L, 1, "self");
    gait_game *game = world->host.user;
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) {
        gait_edit_forward_call(game, L, "actor", false);
        return 1;
    }
    gait_api_guard(L, world, "actor");
    lua_settop(L, 2);
    gait_lua_check_table(L, 2, "fields");
    gait_lua_check_options(L, 2, "fields", FIELDS, PLAIN);
    const char *name = gait_lua_check_string(L, gait_lua_push_option(L, 2, "style"), "style");
    gait_vec3 position = gait_within_reach(gait_lua_option_vec3(L, 2, "position", GAIT_ZERO));
    double yaw = gait_lua_option_number(L, 2, "yaw", 0.0);
    gait_lua_option_string(L, 2, "name", NULL);
    gait_lua_option_string(L, 2, "layer", NULL);
    gait_lua_option_color(L, 2, "color", (gait_lua_color){0});
    if (gait_lua_option(L, 2, "data")) gait_lua_check_table(L, lua_gettop(L), "data");
    gait_script_charge(L, 10000);

    gait_error error;
    const char *path = gait_sources_actor_style(game, gait_script_running(L), name, &error);
    if (!path) gait_lua_error(L, "%s", error.message);
    gait_style *style = gait_style_shared(game, L, path);
    push_own_params(L, gait_lua_push_option(L, 2, "params"), style);

    gait_actor *actor = gait_actor_create(game, L, position, yaw);
    actor->style = style;
    if (!lua_isnil(L, -1)) actor->own_params = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    set_plain_fields(L, PLAIN);
    gait_actor_start(game, L, actor);
    return 1;
}

static void push_by_identity(lua_State *L, uint64_t identity)
{
    gait_lua_world_type.push_identity(L, identity);
}

const gait_lua_type gait_lua_game_world_type = {
    .name = "world",
    .class_name = "gait.World",
    .base = &gait_lua_world_type,
    .fields = (const gait_lua_field[]){{"player", get_player, NULL}, {NULL, NULL, NULL}},
    .methods = (const luaL_Reg[]){{"actor", l_actor}, {NULL, NULL}},
    .user_values = GAIT_WORLD_USER_VALUES,
    .push_identity = push_by_identity,
};

static void before_change(void *game, lua_State *L, const char *member, bool is_field)
{
    gait_edit_note_call(game, L, member, is_field);
}

static void on_event(void *user, lua_State *L, const gait_event *event)
{
    gait_game *game = user;
    uint32_t number = gait_scene_properties(game->sim->scene, event->self)->actor;
    gait_actor *actor = gait_actor_find(game->sim, number);
    if (actor) gait_actor_call(game, L, actor, gait_api_callback_names[event->kind], 1);
}

static gait_asset *load_model(void *game, lua_State *L, const char *name,
                              const gait_model_options *options, gait_error *error)
{
    return gait_sources_model(game, gait_script_running(L), name, options, error);
}

gait_lua_world *gait_api_new_game_world(lua_State *L, gait_game *game)
{
    gait_world_host host = {.user = game,
                            .world_type = &gait_lua_game_world_type,
                            .actor_type = &gait_lua_player_type,
                            .before_change = before_change,
                            .on_event = on_event,
                            .load_model = load_model};
    bool is_home = gait_script_kind_of(L) == GAIT_SCRIPT_SIMULATION;
    return gait_api_new_world(L, game->sim->scene, &host, is_home ? NULL : game->sim->L);
}

static void bind_world(lua_State *L, gait_game *game)
{
    gait_api_new_game_world(L, game);
    lua_pop(L, 1);
}

static void push_world(lua_State *L, const gait_scene *scene)
{
    gait_api_push_world(L, scene);
}

static void push_view(lua_State *L)
{
    static const char KEY;
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &KEY) != LUA_TNIL) return;
    lua_pop(L, 1);
    gait_api_new_view(L, NULL);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &KEY);
}

static void set_blend(lua_State *L, const gait_scene *scene, double blend)
{
    gait_api_push_world(L, scene)->blend = blend;
    lua_pop(L, 1);
}

const gait_game_api *gait_api_for_games(void)
{
    static const gait_game_api API = {.open = gait_api_open,
                                      .bind_world = bind_world,
                                      .push_world = push_world,
                                      .push_collider = gait_api_push_collider,
                                      .push_input = gait_api_new_input,
                                      .push_view = push_view,
                                      .set_blend = set_blend,
                                      .deliver_events = gait_api_deliver_events,
                                      .hash_world = gait_api_hash_world,
                                      .callback_names = gait_api_callback_names};
    return &API;
}
