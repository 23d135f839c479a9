/* A collider's extras: its `data` and callbacks, which live in its world's home state. */
#include "dynamics/hash.h"
#include "script/script.h"
#include "sim/lua/world/args.h"

const char *const gait_api_callback_names[GAIT_EVENT_KIND_COUNT + 1] = {"on_collision_enter",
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
    gait_api_push_all_extras(L, world->scene);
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

int gait_api_push_extra(lua_State *L, const gait_lua_world *world, gait_collider_id id,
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

static void set_extra(lua_State *L, const gait_lua_world *world, gait_collider_id id,
                      const char *name, int index)
{
    push_extras(L, world, id, true);
    lua_pushvalue(L, index);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

typedef struct {
    lua_State *from;
    int index;
    const gait_lua_world *world;
    gait_collider_id id;
} parcel;

static void receive_data(lua_State *home, void *user)
{
    const parcel *data = user;
    gait_error error;
    if (!gait_lua_copy(data->from, data->index, home, 0, &error)) {
        luaL_error(home, "%s", error.message);
    }
    set_extra(home, data->world, data->id, "data", lua_gettop(home));
}

static void set_data(lua_State *L, const gait_lua_world *world, gait_collider_id id, int index)
{
    gait_error error;
    if (!world->home) {
        set_extra(L, world, id, "data", index);
    } else if (!gait_script_protect(world->home, receive_data, &(parcel){L, index, world, id},
                                    &error)) {
        gait_lua_error(L, "`data`: %s", error.message);
    }
}

static void push_copy_of_data(lua_State *L, const gait_lua_world *world, gait_collider_id id)
{
    int flags = gait_script_kind_of(L) == GAIT_SCRIPT_VIEW ? GAIT_COPY_READ_ONLY : 0;
    gait_error error;
    bool has_data = gait_api_push_extra(world->home, world, id, "data") != LUA_TNIL;
    bool copied = has_data && gait_lua_copy(world->home, lua_gettop(world->home), L, flags, &error);
    lua_pop(world->home, 1);
    if (has_data && !copied) gait_lua_error(L, "%s", error.message);
    if (has_data) return;
    lua_newtable(L);
    if (flags) gait_push_read_only(L, -1);
}

/* collider.data is made on first use, so that `ground.data.ice` is safe to ask of anything. */
int gait_api_get_data(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_type);
    const gait_lua_world *world = self->world;
    if (!world->scene || !gait_world_find(world->scene->world, self->id)) {
        gait_api_push_remains(L, "data");
        if (lua_isnil(L, -1)) lua_newtable(L);
    } else if (world->home) {
        push_copy_of_data(L, world, self->id);
    } else if (gait_api_push_extra(L, world, self->id, "data") == LUA_TNIL) {
        lua_newtable(L);
        set_data(L, world, self->id, lua_gettop(L));
    }
    return 1;
}

int gait_api_set_data(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_set(L);
    if (!lua_isnil(L, 3)) gait_lua_check_table(L, 3, "data");
    set_data(L, self->world, self->id, 3);
    return 0;
}

static void check_callback(lua_State *L, const gait_lua_world *world, int index, const char *name)
{
    if (!lua_isnil(L, index)) gait_lua_check_function(L, index, name);
    if (world->home)
        gait_lua_error(L, "only the game's own scripts can set `%s` in its world", name);
}

static void set_callback(lua_State *L, const gait_lua_world *world, gait_collider_id id, int kind,
                         int index)
{
    set_extra(L, world, id, gait_api_callback_names[kind], index);
    const gait_collider_properties *properties = gait_scene_properties(world->scene, id);
    unsigned others = properties->callback_events & ~GAIT_EVENT_BIT(kind);
    gait_scene_listen(world->scene, id,
                      lua_isnil(L, index) ? others : others | GAIT_EVENT_BIT(kind),
                      properties->actor_events);
}

int gait_api_get_callback(lua_State *L)
{
    const gait_lua_collider *self = gait_api_check_collider(L, 1, "self");
    gait_api_push_extra(L, self->world, self->id, lua_tostring(L, 2));
    return 1;
}

int gait_api_set_callback(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_set(L);
    int kind = gait_lua_check_choice(L, 2, "field", gait_api_callback_names);
    check_callback(L, self->world, 3, gait_api_callback_names[kind]);
    set_callback(L, self->world, self->id, kind, 3);
    return 0;
}

void gait_api_check_extras(lua_State *L, const gait_lua_world *world)
{
    int top = lua_gettop(L);
    if (gait_lua_option(L, 2, "data")) gait_lua_check_table(L, top + 1, "data");
    for (const char *const *name = gait_api_callback_names; *name; name++) {
        lua_settop(L, top);
        if (gait_lua_option(L, 2, *name)) check_callback(L, world, top + 1, *name);
    }
    lua_settop(L, top);
}

void gait_api_take_extras(lua_State *L, const gait_lua_world *world, gait_collider_id id)
{
    int top = lua_gettop(L);
    if (gait_lua_option(L, 2, "data")) set_data(L, world, id, top + 1);
    for (int kind = 0; kind < GAIT_EVENT_KIND_COUNT; kind++) {
        lua_settop(L, top);
        if (gait_lua_option(L, 2, gait_api_callback_names[kind])) {
            set_callback(L, world, id, kind, top + 1);
        }
    }
    lua_settop(L, top);
}

uint64_t gait_api_hash_world(lua_State *L, const gait_scene *scene, uint64_t hash)
{
    gait_api_push_all_extras(L, scene);
    hash = gait_lua_hash(L, lua_gettop(L), hash);
    lua_pop(L, 1);
    return hash;
}
