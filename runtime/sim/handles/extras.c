#include "sim/handles/extras.h"

#include "dynamics/hash.h"
#include "sim/scene/entities.h"

/* A standalone world looks for unused meshes once its store has grown by this, and doubled. */
static const size_t SLACK_BYTES = (size_t)16 << 20;

const char *const gait_callback_names[GAIT_EVENT_KIND_COUNT + 1] = {"on_collision_enter",
                                                                    "on_collision_stay",
                                                                    "on_collision_exit",
                                                                    "on_trigger_enter",
                                                                    "on_trigger_stay",
                                                                    "on_trigger_exit",
                                                                    "on_hit",
                                                                    NULL};

/* Pushes the table of this collider's and returns true, or pushes nothing. */
static bool push_extras(lua_State *L, const gait_lua_world *world, gait_collider_id id, bool create)
{
    gait_lua_push_all_extras(L, world->scene);
    if (lua_rawgeti(L, -1, (lua_Integer)gait_id_number(id)) == LUA_TNIL) {
        lua_pop(L, create ? 1 : 2);
        if (!create) return false;
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)gait_id_number(id));
    }
    lua_replace(L, -2);
    return true;
}

int gait_lua_push_extra(lua_State *L, const gait_lua_world *world, gait_collider_id id,
                        const char *name)
{
    if (!push_extras(L, world, id, false)) {
        lua_pushnil(L);
        return LUA_TNIL;
    }
    int type = lua_getfield(L, -1, name);
    lua_replace(L, -2);
    return type;
}

void gait_lua_set_extra(lua_State *L, const gait_lua_world *world, gait_collider_id id,
                        const char *name, int index)
{
    push_extras(L, world, id, true);
    lua_pushvalue(L, index);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

static gait_collider_id id_at(lua_State *L, int index)
{
    return gait_id_from_number((uint64_t)lua_tointeger(L, index));
}

void gait_lua_push_extras_for_hash(lua_State *L, const gait_scene *scene)
{
    gait_lua_push_all_extras(L, scene);
    int all = lua_gettop(L), copy = all + 1;
    bool any_lasting = false;
    for (lua_pushnil(L); !any_lasting && lua_next(L, all); lua_pop(L, 1))
        any_lasting = gait_id_is_lasting(id_at(L, -2));
    lua_settop(L, all);
    if (!any_lasting) return;

    /* One that has been destroyed may share its slot, so it goes by its place among those. */
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, all);) {
        gait_collider_id id = id_at(L, -2);
        const gait_destroyed *gone =
            gait_world_find(scene->world, id) ? NULL : gait_scene_destroyed(scene, id);
        uint64_t key =
            gone ? (uint64_t)(gone - scene->destroyed.items) : gait_id_number(gait_id_for_hash(id));
        lua_rawseti(L, copy, (lua_Integer)key);
    }
    lua_replace(L, all);
}

static void push_remains_of(lua_State *L, const gait_lua_world *world,
                            const gait_destroyed *destroyed)
{
    lua_createtable(L, 0, 3);
    lua_pushstring(L, destroyed->name);
    lua_setfield(L, -2, "name");
    lua_pushstring(L, world->scene->layers[destroyed->layer]);
    lua_setfield(L, -2, "layer");
    gait_lua_push_extra(L, world, destroyed->id, "data");
    lua_setfield(L, -2, "data");
}

void gait_lua_push_remains(lua_State *L, const char *field)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_handle_type);
    if (lua_getiuservalue(L, 1, GAIT_COLLIDER_REMAINS) != LUA_TTABLE) {
        const gait_scene *scene = self->world->scene;
        const gait_destroyed *destroyed = scene ? gait_scene_destroyed(scene, self->id) : NULL;
        if (!destroyed) return;
        push_remains_of(L, self->world, destroyed);
    }
    lua_getfield(L, -1, field);
}

void gait_lua_forget_destroyed(lua_State *L, gait_lua_world *world, size_t count)
{
    gait_scene *scene = world->scene;
    if (count == 0) return;
    gait_lua_push_all_extras(L, scene);
    gait_lua_push_all_handles(L, scene);
    for (size_t i = 0; i < count; i++) {
        const gait_destroyed *destroyed = &scene->destroyed.items[i];
        lua_Integer key = (lua_Integer)gait_id_number(destroyed->id);
        if (lua_rawgeti(L, -1, key) != LUA_TNIL) {
            push_remains_of(L, world, destroyed);
            lua_setiuservalue(L, -2, GAIT_COLLIDER_REMAINS);
        }
        lua_pushnil(L);
        lua_rawseti(L, -4, key);
        lua_pop(L, 1);
    }
    lua_pop(L, 2);
    gait_scene_forget_destroyed(scene, count);

    if (gait_lua_is_standalone(world) &&
        gait_store_bytes(scene->store) > 2 * world->bytes_kept + SLACK_BYTES) {
        gait_scene_collect(scene);
        world->bytes_kept = gait_store_bytes(scene->store);
    }
}
