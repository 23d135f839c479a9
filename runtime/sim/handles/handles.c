#include "sim/handles/handles.h"

#include "dynamics/hash.h"
#include "script/vm/tables.h"
#include "sim/scene/entities.h"

enum { WORLD_HANDLES = 1, WORLD_EXTRAS, WORLD_KEEPER };
enum { COLLIDER_WORLD = 1 };

/* In a trusted state's registry: a weak table of world handles by scene. */
static const char WORLDS = 0;

void gait_lua_open_handles(lua_State *L)
{
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) return;
    gait_push_weak_table(L, "v");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &WORLDS);
}

gait_lua_world *gait_lua_new_world(lua_State *L, gait_lua_world contents)
{
    gait_lua_world *world = gait_lua_new(L, contents.types->world, sizeof *world);
    *world = contents;
    world->blend = 1.0;
    gait_push_weak_table(L, "v");
    lua_setiuservalue(L, -2, WORLD_HANDLES);
    lua_newtable(L);
    lua_setiuservalue(L, -2, WORLD_EXTRAS);

    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) {
        lua_rawgetp(L, LUA_REGISTRYINDEX, &WORLDS);
        lua_pushvalue(L, -2);
        lua_rawsetp(L, -2, world->scene);
        lua_pop(L, 1);
    } else {
        lua_pushvalue(L, -1);
        gait_set_slot(L, GAIT_SLOT_WORLD);
    }
    return world;
}

void gait_lua_keep_with_world(lua_State *L, int index)
{
    lua_setiuservalue(L, index, WORLD_KEEPER);
}

static _Noreturn void refuse_world(lua_State *L)
{
    gait_lua_error(L, "that belongs to another world, which cannot be seen from here");
}

static gait_lua_world *world_on_top(lua_State *L)
{
    gait_lua_header *header = lua_touserdata(L, -1);
    if (!header) refuse_world(L);
    return (gait_lua_world *)(header + 1);
}

gait_lua_world *gait_lua_only_world(lua_State *L)
{
    gait_push_slot(L, GAIT_SLOT_WORLD);
    gait_lua_world *world = world_on_top(L);
    lua_pop(L, 1);
    return world;
}

gait_lua_world *gait_lua_push_world(lua_State *L, const gait_scene *scene)
{
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED) {
        lua_rawgetp(L, LUA_REGISTRYINDEX, &WORLDS);
        lua_rawgetp(L, -1, scene);
        lua_replace(L, -2);
    } else {
        gait_push_slot(L, GAIT_SLOT_WORLD);
    }
    gait_lua_world *world = world_on_top(L);
    if (world->scene && world->scene != scene) refuse_world(L);
    return world;
}

static void push_world_value(lua_State *L, const gait_scene *scene, int which)
{
    gait_lua_push_world(L, scene);
    lua_getiuservalue(L, -1, which);
    lua_replace(L, -2);
}

void gait_lua_push_all_extras(lua_State *L, const gait_scene *scene)
{
    push_world_value(L, scene, WORLD_EXTRAS);
}

void gait_lua_push_all_handles(lua_State *L, const gait_scene *scene)
{
    push_world_value(L, scene, WORLD_HANDLES);
}

/* NULL if nothing is known of it any more. */
static const gait_lua_type *type_for(const gait_lua_world *world, gait_collider_id id)
{
    const gait_collider *collider = gait_world_find(world->scene->world, id);
    const gait_destroyed *destroyed = collider ? NULL : gait_scene_destroyed(world->scene, id);
    if (!collider && !destroyed) return NULL;
    if (collider ? !collider->character : !destroyed->character) return world->types->collider;
    uint32_t actor = collider ? gait_scene_properties(world->scene, id)->actor : destroyed->actor;
    return actor ? world->types->actor : world->types->character;
}

void gait_lua_push_collider(lua_State *L, const gait_scene *scene, gait_collider_id id)
{
    if (id.slot == 0) {
        lua_pushnil(L);
        return;
    }
    gait_lua_world *world = gait_lua_push_world(L, scene);
    lua_getiuservalue(L, -1, WORLD_HANDLES);
    lua_rawgeti(L, -1, (lua_Integer)gait_id_number(id));

    /* After a rewind, an id that a foreign state holds may have gone to another kind. */
    const gait_lua_header *known = lua_touserdata(L, -1);
    const gait_lua_type *type = type_for(world, id);
    if (!known || (type && known->type != type)) {
        lua_pop(L, 1);
        gait_lua_collider *handle =
            gait_lua_new(L, type ? type : world->types->collider, sizeof *handle);
        *handle = (gait_lua_collider){world, id};
        lua_pushvalue(L, -3);
        lua_setiuservalue(L, -2, COLLIDER_WORLD);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)gait_id_number(id));
    }
    lua_copy(L, -1, -3);
    lua_pop(L, 2);
}

static uint64_t collider_identity(const void *object)
{
    return gait_id_number(((const gait_lua_collider *)object)->id);
}

static uint64_t hashed_collider_identity(const void *object)
{
    return gait_id_number(gait_id_for_hash(((const gait_lua_collider *)object)->id));
}

static void push_collider_copy(lua_State *to, const void *object)
{
    const gait_lua_collider *handle = object;
    gait_lua_push_collider(to, handle->world->scene, handle->id);
}

static void push_collider_by_identity(lua_State *L, uint64_t identity)
{
    gait_lua_push_collider(L, gait_lua_only_world(L)->scene, gait_id_from_number(identity));
}

const gait_lua_type gait_lua_collider_handle_type = {
    .name = "collider",
    .identity = collider_identity,
    .hashed_identity = hashed_collider_identity,
    .push_copy = push_collider_copy,
    .push_identity = push_collider_by_identity,
    .hashed_user_value = GAIT_COLLIDER_REMAINS,
};

/* A simulation has one world. */
static uint64_t world_identity(const void *object)
{
    (void)object;
    return 1;
}

static void push_world_copy(lua_State *to, const void *object)
{
    gait_lua_push_world(to, ((const gait_lua_world *)object)->scene);
}

static void push_world_by_identity(lua_State *L, uint64_t number)
{
    (void)number;
    gait_lua_push_world(L, gait_lua_only_world(L)->scene);
}

const gait_lua_type gait_lua_world_handle_type = {
    .name = "world",
    .identity = world_identity,
    .push_copy = push_world_copy,
    .push_identity = push_world_by_identity,
};

static _Noreturn void raise_destroyed(lua_State *L, const char *name, const char *what)
{
    if (strcmp(name, "self") != 0) gait_lua_error(L, "`%s` has been destroyed", name);
    gait_lua_error(L, "this %s has been destroyed", what);
}

gait_lua_world *gait_lua_check_world(lua_State *L, int index, const char *name)
{
    gait_lua_world *world = gait_lua_check(L, index, name, &gait_lua_world_handle_type);
    if (!world->scene) raise_destroyed(L, name, "world");
    return world;
}

gait_lua_collider *gait_lua_check_collider(lua_State *L, int index, const char *name)
{
    gait_lua_collider *handle = gait_lua_check(L, index, name, &gait_lua_collider_handle_type);
    const gait_scene *scene = handle->world->scene;
    if (!scene || !gait_world_find(scene->world, handle->id)) {
        raise_destroyed(L, name, gait_lua_type_of(L, index)->name);
    }
    return handle;
}

gait_collider_id gait_lua_check_member(lua_State *L, int index, const char *name,
                                       const gait_lua_world *world)
{
    const gait_lua_collider *handle = gait_lua_check_collider(L, index, name);
    if (handle->world != world) gait_lua_error(L, "`%s` belongs to another world", name);
    return handle->id;
}

void gait_lua_guard_foreign(lua_State *L, const gait_lua_world *world, const char *member,
                            bool is_field)
{
    if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) {
        gait_lua_error(L, "a camera or `frame` cannot change the world or the player; do that in "
                          "a tick");
    }
    world->hooks.before_change(world->hooks.user, L, member, is_field);
}

gait_lua_collider *gait_lua_collider_to_change(lua_State *L, const char *method)
{
    gait_lua_collider *handle = gait_lua_check_collider(L, 1, "self");
    gait_lua_guard(L, handle->world, method);
    return handle;
}

gait_lua_collider *gait_lua_collider_to_set(lua_State *L)
{
    gait_lua_collider *handle = gait_lua_check_collider(L, 1, "self");
    gait_lua_guard_field(L, handle->world);
    return handle;
}

void gait_lua_push_foreign(lua_State *L, lua_State *from, int reference, int flags)
{
    gait_error error;
    lua_rawgeti(from, LUA_REGISTRYINDEX, reference);
    bool copied = gait_lua_copy(from, lua_gettop(from), L, flags, &error);
    lua_pop(from, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
}
