#include "sim/lua/actor/world.h"

#include "sim/lua/actor/self.h"
#include "sim/lua/world/world.h"
#include "sim/params/table.h"

/* The player whose script is running, or else the one that came first. */
static int get_player(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    const gait_actors *actors = world->actors;
    const gait_actor *player = actors->player_count > 0 ? actors->list.items[0] : NULL;
    if (actors->acting && gait_owner_is_player(actors->acting->number)) player = actors->acting;
    gait_lua_push_collider(L, world->scene, player ? player->id : (gait_collider_id){0});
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
        gait_param_value_push(L, gait_param_check(L, name + 1, &param));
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
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    if (gait_lua_forwarded(L, world, "actor", false)) return 1;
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
    gait_path path;
    const gait_loader *loader = world->loader;
    if (!loader->find_style(loader->sources.user, gait_script_running(L), name, &path, &error))
        gait_lua_error(L, "%s", error.message);
    gait_style *style = gait_style_shared(world->actors->styles, L, path.text);
    push_own_params(L, gait_lua_push_option(L, 2, "params"), style);

    gait_actor *actor = gait_actor_create(world->actors, L, false, position, yaw);
    actor->style = style;
    if (!lua_isnil(L, -1)) actor->own_params = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    set_plain_fields(L, PLAIN);
    gait_actor_start(world->actors, L, actor);
    return 1;
}

const gait_lua_type gait_lua_sim_world_type = {
    .name = "world",
    .class_name = "gait.World",
    .base = &gait_lua_world_type,
    .fields = (const gait_lua_field[]){{"player", get_player, NULL}, {NULL, NULL, NULL}},
    .methods = (const luaL_Reg[]){{"actor", l_actor}, {NULL, NULL}},
    .user_values = GAIT_WORLD_USER_VALUES,
};
