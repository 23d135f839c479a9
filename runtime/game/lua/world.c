#include "game/lua/world.h"

#include "game/reload/models/cache.h"
#include "sim/lua/open.h"
#include "sim/scene/entities.h"

/* About what an empty world takes, in the kilobytes that Lua's collector counts. */
enum { EMPTY_WORLD_KB = 64 };

/* Owns the scene of a standalone world. */
typedef struct {
    gait_store *store;
    gait_scene *scene;
    gait_model_cache models;
    gait_loader loader;
    gait_lua_world *world;
} scene_keeper;

static int close_keeper(lua_State *L);

static const gait_lua_type KEEPER_TYPE = {
    .name = "world",
    .metamethods = (const luaL_Reg[]){{"__gc", close_keeper}, {NULL, NULL}},
    .user_values = 1,
};

static int close_keeper(lua_State *L)
{
    scene_keeper *keeper = gait_lua_check(L, 1, "self", &KEEPER_TYPE);
    if (keeper->world) keeper->world->scene = NULL;
    gait_scene_destroy(keeper->scene);
    gait_store_destroy(keeper->store);
    gait_model_cache_free(&keeper->models);
    *keeper = (scene_keeper){0};
    return 0;
}

static gait_asset *load_model(void *models, gait_store *store, const char *script,
                              const gait_model_request *request, gait_error *error)
{
    (void)script;
    gait_model_options options = gait_model_options_for(request);
    return gait_model_cache_load(models, store, request->name, &options, error);
}

/* gait.world() -> world */
static int l_world(lua_State *L)
{
    if (!lua_isnoneornil(L, 1)) gait_lua_error(L, "it takes no arguments");
    lua_gc(L, LUA_GCSTEP, EMPTY_WORLD_KB);
    scene_keeper *keeper = gait_lua_new(L, &KEEPER_TYPE, sizeof *keeper);
    keeper->loader = (gait_loader){.sources.user = &keeper->models, .load_model = load_model};
    keeper->store = gait_store_create(NULL);
    keeper->scene = keeper->store ? gait_scene_create(NULL, keeper->store, NULL) : NULL;
    if (!keeper->scene) gait_lua_error(L, "out of memory");

    /* Each holds the other, so that the handle is still there to be closed. */
    gait_lua_world *world =
        gait_lua_new_world(L, (gait_lua_world){.scene = keeper->scene,
                                               .types = &gait_standalone_handle_types,
                                               .loader = &keeper->loader});
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, -3, 1);
    keeper->world = world;
    lua_pushvalue(L, -2);
    gait_lua_keep_with_world(L, -2);
    return 1;
}

void gait_lua_open_standalone_world(lua_State *L)
{
    gait_lua_register(L, &KEEPER_TYPE);
    gait_lua_set_functions(L, "gait", (const luaL_Reg[]){{"world", l_world}, {NULL, NULL}});
}
