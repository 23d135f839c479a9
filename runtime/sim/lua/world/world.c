#include "sim/lua/world/world.h"

#include "sim/handles/events.h"
#include "sim/lua/task.h"
#include "sim/lua/world/character.h"
#include "sim/lua/world/label.h"
#include "sim/lua/world/load.h"
#include "sim/lua/world/query.h"
#include "sim/lua/world/shapes.h"
#include "sim/scene/names.h"
#include "sim/scene/step.h"

/* world:step(dt) */
static int step(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard(L, world, "step");
    double dt = gait_lua_check_range(L, 2, "dt", 0.0, GAIT_MAX_STEP);
    gait_error error;
    if (dt >= GAIT_MIN_STEP) {
        if (!gait_scene_step(world->scene, dt, &error)) gait_lua_error(L, "%s", error.message);
        gait_script_charge(L, 100 + world->scene->dynamics.work);
    }
    if (gait_lua_is_standalone(world)) {
        gait_lua_deliver_events(L, world->scene, &(gait_delivery){0});
        gait_lua_pass_time(L, dt);
    }
    return 0;
}

static bool is_used_layer(lua_State *L, int index, const gait_scene *scene)
{
    int layer = gait_scene_find_layer(scene, gait_lua_check_string(L, index, "name"));
    return layer >= 0 && scene->world->on_layer[layer] > 0;
}

/* world:has_layer(name or names) -> boolean */
static int has_layer(lua_State *L)
{
    const gait_scene *scene = gait_lua_check_world(L, 1, "self")->scene;
    bool is_list = lua_istable(L, 2), found = !is_list && is_used_layer(L, 2, scene);
    int list = is_list ? gait_push_contents(L, 2) : 0;
    for (int i = 1; is_list && lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        if (i > GAIT_LAYER_COUNT) gait_lua_error(L, "`name` lists more than %d", GAIT_LAYER_COUNT);
        found |= is_used_layer(L, list + 1, scene);
    }
    lua_pushboolean(L, found);
    return 1;
}

/* world:find(name) -> collider | nil */
static int find(lua_State *L)
{
    const gait_scene *scene = gait_lua_check_world(L, 1, "self")->scene;
    const char *name = gait_lua_check_string(L, 2, "name");
    gait_collider_id found = gait_scene_find(scene, name);
    gait_script_charge(L, 4 * (uint64_t)(found.slot ? found.slot : scene->world->count));
    gait_lua_push_collider(L, scene, found);
    return 1;
}

static int get_gravity(lua_State *L)
{
    lua_pushnumber(L, gait_lua_check_world(L, 1, "self")->scene->dynamics.gravity);
    return 1;
}

static int set_gravity(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard_field(L, world);
    double gravity = gait_lua_check_range(L, 3, "gravity", -GAIT_MAX_GRAVITY, GAIT_MAX_GRAVITY);
    gait_script_charge(L, world->scene->dynamics.bodies.count);
    gait_dynamics_set_gravity(&world->scene->dynamics, gravity);
    return 0;
}

/* A simulation's world has its own. This one lets a level ask, wherever it is built. */
static int get_no_player(lua_State *L)
{
    lua_pushnil(L);
    return 1;
}

static const gait_lua_field FIELDS[] = {
    {"player", get_no_player, NULL},
    {"gravity", get_gravity, set_gravity},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"has_layer", has_layer},
    {"find", find},
    {"step", step},
    {NULL, NULL},
};

static const gait_lua_members *const MORE[] = {
    &gait_lua_shape_members, &gait_lua_load_members,  &gait_lua_new_character_members,
    &gait_lua_label_members, &gait_lua_query_members, NULL};

const gait_lua_type gait_lua_world_type = {
    .name = "world",
    .class_name = "gait.World",
    .base = &gait_lua_world_handle_type,
    .fields = FIELDS,
    .methods = METHODS,
    .more_members = MORE,
    .user_values = GAIT_WORLD_USER_VALUES,
};
