/* gait.world(), and the members of a world. */
#include "game/lua/game.h"
#include "sim/lua/world/args.h"

/* About what an empty world takes, in the kilobytes that Lua's collector counts. */
enum { EMPTY_WORLD_KB = 64 };

/* Owns the scene of a standalone world. */
typedef struct {
    gait_store *store;
    gait_scene *scene;
    gait_lua_world *world;
} keeper;

static int close_keeper(lua_State *L);

static const gait_lua_type KEEPER_TYPE = {
    .name = "world",
    .metamethods = (const luaL_Reg[]){{"__gc", close_keeper}, {NULL, NULL}},
    .user_values = 1,
};

static int close_keeper(lua_State *L)
{
    keeper *owned = gait_lua_check(L, 1, "self", &KEEPER_TYPE);
    if (owned->world) owned->world->scene = NULL;
    gait_scene_destroy(owned->scene);
    gait_store_destroy(owned->store);
    *owned = (keeper){0};
    return 0;
}

/* gait.world() -> world */
static int create(lua_State *L)
{
    if (!lua_isnoneornil(L, 1)) gait_lua_error(L, "it takes no arguments");
    lua_gc(L, LUA_GCSTEP, EMPTY_WORLD_KB);
    keeper *owned = gait_lua_new(L, &KEEPER_TYPE, sizeof *owned);
    owned->store = gait_store_create();
    owned->scene = owned->store ? gait_scene_create(NULL, owned->store, NULL) : NULL;
    if (!owned->scene) gait_lua_error(L, "out of memory");

    /* Each holds the other, so that the handle is still there to be closed. */
    gait_lua_world *world = gait_api_new_world(L, owned->scene, NULL, NULL);
    world->standalone = true;
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, -3, 1);
    owned->world = world;
    lua_pushvalue(L, -2);
    gait_api_keep_with_world(L, -2);
    return 1;
}

/* world:step(dt) */
static int step(lua_State *L)
{
    const gait_lua_world *world = gait_api_check_world(L, 1, "self");
    gait_api_guard(L, world, "step");
    double dt = gait_lua_check_range(L, 2, "dt", 0.0, GAIT_MAX_STEP);
    gait_error error;
    if (dt >= GAIT_MIN_STEP) {
        if (!gait_scene_step(world->scene, dt, &error)) gait_lua_error(L, "%s", error.message);
        gait_script_charge(L, 100 + world->scene->dynamics.work);
    }
    if (world->standalone) {
        gait_api_deliver_events(L, world->scene);
        gait_api_pass_time(L, dt);
    }
    return 0;
}

/* world:has_layer(name) -> boolean */
static int has_layer(lua_State *L)
{
    const gait_scene *scene = gait_api_check_world(L, 1, "self")->scene;
    int layer = gait_scene_find_layer(scene, gait_lua_check_string(L, 2, "name"));
    lua_pushboolean(L, layer >= 0 && scene->world->on_layer[layer] > 0);
    return 1;
}

/* world:find(name) -> collider | nil */
static int find(lua_State *L)
{
    const gait_scene *scene = gait_api_check_world(L, 1, "self")->scene;
    const char *name = gait_lua_check_string(L, 2, "name");
    gait_script_charge(L, 20 * (uint64_t)scene->world->count);
    gait_api_push_collider(L, scene, gait_scene_find(scene, name));
    return 1;
}

static int get_gravity(lua_State *L)
{
    lua_pushnumber(L, gait_api_check_world(L, 1, "self")->scene->dynamics.gravity);
    return 1;
}

static int set_gravity(lua_State *L)
{
    const gait_lua_world *world = gait_api_check_world(L, 1, "self");
    gait_api_guard_field(L, world);
    double gravity = gait_lua_check_range(L, 3, "gravity", -GAIT_MAX_GRAVITY, GAIT_MAX_GRAVITY);
    gait_script_charge(L, world->scene->dynamics.bodies.count);
    gait_dynamics_set_gravity(&world->scene->dynamics, gravity);
    return 0;
}

/* A game has one world. */
static uint64_t identity(const void *object)
{
    (void)object;
    return 1;
}

static void push_copy(lua_State *to, const void *object)
{
    gait_api_push_world(to, ((const gait_lua_world *)object)->scene);
}

static void push_identity(lua_State *L, uint64_t number)
{
    (void)number;
    gait_api_push_world(L, gait_api_only_world(L)->scene);
}

/* A game's world has its own. This one lets a level ask, wherever it is built. */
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
    {"box", gait_api_world_box},
    {"sphere", gait_api_world_sphere},
    {"capsule", gait_api_world_capsule},
    {"mesh", gait_api_world_mesh},
    {"hull", gait_api_world_hull},
    {"ramp", gait_api_world_ramp},
    {"stairs", gait_api_world_stairs},
    {"cylinder", gait_api_world_cylinder},
    {"load", gait_api_world_load},
    {"character", gait_api_world_character},
    {"label", gait_api_world_label},
    {"raycast", gait_api_world_raycast},
    {"linecast", gait_api_world_linecast},
    {"sphere_cast", gait_api_world_sphere_cast},
    {"capsule_cast", gait_api_world_capsule_cast},
    {"overlap_sphere", gait_api_world_overlap_sphere},
    {"overlap_box", gait_api_world_overlap_box},
    {"overlap_capsule", gait_api_world_overlap_capsule},
    {"check_sphere", gait_api_world_check_sphere},
    {"check_box", gait_api_world_check_box},
    {"check_capsule", gait_api_world_check_capsule},
    {"has_layer", has_layer},
    {"find", find},
    {"step", step},
    {NULL, NULL},
};

const gait_lua_type gait_lua_world_type = {
    .name = "world",
    .class_name = "gait.World",
    .fields = FIELDS,
    .methods = METHODS,
    .user_values = GAIT_WORLD_USER_VALUES,
    .identity = identity,
    .push_copy = push_copy,
    .push_identity = push_identity,
};

void gait_api_open_world(lua_State *L)
{
    gait_api_open_handles(L);
    gait_lua_register(L, &gait_lua_world_type);
    gait_lua_register(L, &gait_lua_collider_type);
    gait_lua_register(L, &gait_lua_character_type);
    gait_lua_register(L, &gait_lua_label_type);
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) return;
    gait_lua_register(L, &KEEPER_TYPE);
    gait_lua_set_functions(L, "gait", (const luaL_Reg[]){{"world", create}, {NULL, NULL}});
}
