/* One Lua value for each world and each collider. */
#include "dynamics/hash.h"
#include "script/vm/tables.h"
#include "sim/lua/world/args.h"

enum { WORLD_HANDLES = 1, WORLD_EXTRAS, WORLD_KEEPER };
enum { COLLIDER_WORLD = 1 };

/* Keys in the registry: of the weak table of world handles by scene, and of a sandbox's world. */
static const char WORLDS = 0, ONLY_WORLD = 0;

void gait_api_open_handles(lua_State *L)
{
    gait_push_weak_table(L, "v");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &WORLDS);
}

gait_lua_world *gait_api_new_world(lua_State *L, gait_scene *scene, const gait_world_host *host,
                                   lua_State *home)
{
    const gait_lua_type *type = host && host->world_type ? host->world_type : &gait_lua_world_type;
    gait_lua_world *world = gait_lua_new(L, type, sizeof *world);
    *world = (gait_lua_world){.scene = scene, .home = home, .blend = 1.0};
    if (host) world->host = *host;
    gait_push_weak_table(L, "v");
    lua_setiuservalue(L, -2, WORLD_HANDLES);
    lua_newtable(L);
    lua_setiuservalue(L, -2, WORLD_EXTRAS);

    lua_rawgetp(L, LUA_REGISTRYINDEX, &WORLDS);
    lua_pushvalue(L, -2);
    lua_rawsetp(L, -2, scene);
    lua_pop(L, 1);
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) {
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &ONLY_WORLD);
    }
    return world;
}

void gait_api_keep_with_world(lua_State *L, int index)
{
    lua_setiuservalue(L, index, WORLD_KEEPER);
}

static gait_lua_world *world_on_top(lua_State *L)
{
    gait_lua_header *header = lua_touserdata(L, -1);
    if (!header) gait_lua_error(L, "that belongs to another world, which cannot be seen from here");
    return (gait_lua_world *)(header + 1);
}

gait_lua_world *gait_api_only_world(lua_State *L)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &ONLY_WORLD);
    gait_lua_world *world = world_on_top(L);
    lua_pop(L, 1);
    return world;
}

gait_lua_world *gait_api_push_world(lua_State *L, const gait_scene *scene)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &WORLDS);
    lua_rawgetp(L, -1, scene);
    lua_replace(L, -2);
    return world_on_top(L);
}

static void push_world_value(lua_State *L, const gait_scene *scene, int which)
{
    gait_api_push_world(L, scene);
    lua_getiuservalue(L, -1, which);
    lua_replace(L, -2);
}

void gait_api_push_all_extras(lua_State *L, const gait_scene *scene)
{
    push_world_value(L, scene, WORLD_EXTRAS);
}

void gait_api_push_all_handles(lua_State *L, const gait_scene *scene)
{
    push_world_value(L, scene, WORLD_HANDLES);
}

/* NULL if nothing is known of it any more. */
static const gait_lua_type *type_for(const gait_lua_world *world, gait_collider_id id)
{
    const gait_collider *collider = gait_world_find(world->scene->world, id);
    const gait_destroyed *destroyed = collider ? NULL : gait_scene_destroyed(world->scene, id);
    if (!collider && !destroyed) return NULL;
    if (collider ? !collider->character : !destroyed->character) return &gait_lua_collider_type;
    uint32_t actor = collider ? gait_scene_properties(world->scene, id)->actor : destroyed->actor;
    return actor && world->host.actor_type ? world->host.actor_type : &gait_lua_character_type;
}

void gait_api_push_collider(lua_State *L, const gait_scene *scene, gait_collider_id id)
{
    if (id.slot == 0) {
        lua_pushnil(L);
        return;
    }
    gait_lua_world *world = gait_api_push_world(L, scene);
    lua_getiuservalue(L, -1, WORLD_HANDLES);
    lua_rawgeti(L, -1, (lua_Integer)gait_id_number(id));

    /* After a rewind, an id that a visitor still holds may have gone to another kind of thing. */
    const gait_lua_header *known = lua_touserdata(L, -1);
    const gait_lua_type *type = type_for(world, id);
    if (!known || (type && known->type != type)) {
        lua_pop(L, 1);
        gait_lua_collider *handle =
            gait_lua_new(L, type ? type : &gait_lua_collider_type, sizeof *handle);
        *handle = (gait_lua_collider){world, id};
        lua_pushvalue(L, -3);
        lua_setiuservalue(L, -2, COLLIDER_WORLD);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)gait_id_number(id));
    }
    lua_copy(L, -1, -3);
    lua_pop(L, 2);
}

uint64_t gait_api_collider_identity(const void *object)
{
    return gait_id_number(((const gait_lua_collider *)object)->id);
}

void gait_api_push_collider_copy(lua_State *to, const void *object)
{
    const gait_lua_collider *handle = object;
    gait_api_push_collider(to, handle->world->scene, handle->id);
}

void gait_api_push_collider_by_identity(lua_State *L, uint64_t identity)
{
    gait_collider_id id = {(uint32_t)identity, (uint32_t)(identity >> 32)};
    gait_api_push_collider(L, gait_api_only_world(L)->scene, id);
}

static _Noreturn void raise_destroyed(lua_State *L, const char *name, const char *what)
{
    if (strcmp(name, "self") != 0) gait_lua_error(L, "`%s` has been destroyed", name);
    gait_lua_error(L, "this %s has been destroyed", what);
}

gait_lua_world *gait_api_check_world(lua_State *L, int index, const char *name)
{
    gait_lua_world *world = gait_lua_check(L, index, name, &gait_lua_world_type);
    if (!world->scene) raise_destroyed(L, name, "world");
    return world;
}

gait_lua_collider *gait_api_check_collider(lua_State *L, int index, const char *name)
{
    gait_lua_collider *handle = gait_lua_check(L, index, name, &gait_lua_collider_type);
    const gait_scene *scene = handle->world->scene;
    if (!scene || !gait_world_find(scene->world, handle->id)) {
        raise_destroyed(L, name, gait_lua_type_of(L, index)->name);
    }
    return handle;
}

gait_lua_collider *gait_api_check_character(lua_State *L, int index, const char *name)
{
    gait_lua_collider *handle = gait_lua_check(L, index, name, &gait_lua_character_type);
    const gait_scene *scene = handle->world->scene;
    if (!scene || !gait_scene_walker(scene, handle->id)) raise_destroyed(L, name, "character");
    return handle;
}

gait_collider_id gait_api_check_member(lua_State *L, int index, const char *name,
                                       const gait_lua_world *world)
{
    const gait_lua_collider *handle = gait_api_check_collider(L, index, name);
    if (handle->world != world) gait_lua_error(L, "`%s` belongs to another world", name);
    return handle->id;
}

void gait_api_guard_visitor(lua_State *L, const gait_lua_world *world, const char *member,
                            bool is_field)
{
    if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) {
        gait_lua_error(L, "a camera or `frame` cannot change the world or the player; do that in "
                          "a tick");
    }
    if (world->host.before_change) world->host.before_change(world->host.user, L, member, is_field);
}

gait_lua_collider *gait_api_collider_to_change(lua_State *L, const char *method)
{
    gait_lua_collider *handle = gait_api_check_collider(L, 1, "self");
    gait_api_guard(L, handle->world, method);
    return handle;
}

gait_lua_collider *gait_api_collider_to_set(lua_State *L)
{
    gait_lua_collider *handle = gait_api_check_collider(L, 1, "self");
    gait_api_guard_field(L, handle->world);
    return handle;
}
