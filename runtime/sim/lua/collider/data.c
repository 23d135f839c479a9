#include "sim/lua/collider/data.h"

#include "dynamics/hash.h"
#include "sim/handles/extras.h"
#include "sim/scene/entities.h"

typedef struct {
    lua_State *from;
    int index;
    const gait_lua_world *world;
    gait_collider_id id;
} data_copy;

static void receive_data(lua_State *owning, void *user)
{
    const data_copy *data = user;
    gait_error error;
    if (!gait_lua_copy(data->from, data->index, owning, 0, &error)) {
        luaL_error(owning, "%s", error.message);
    }
    gait_lua_set_extra(owning, data->world, data->id, "data", lua_gettop(owning));
}

static void put_data(lua_State *L, const gait_lua_world *world, gait_collider_id id, int index)
{
    gait_error error;
    if (!world->owning_state) {
        gait_lua_set_extra(L, world, id, "data", index);
    } else if (!gait_script_protect(world->owning_state, receive_data,
                                    &(data_copy){L, index, world, id}, &error)) {
        gait_lua_error(L, "`data`: %s", error.message);
    }
}

static void push_own_data(lua_State *owning, const void *world, uint64_t number)
{
    gait_lua_push_extra(owning, world, gait_id_from_number(number), "data");
}

static void push_data_for_frame(lua_State *L, const gait_lua_world *world, gait_collider_id id)
{
    gait_copy_root root = {world->owning_state, push_own_data, world, gait_id_number(id)};
    gait_lua_push_lazy_copy(L, root);
    if (!lua_isnil(L, -1)) return;
    lua_newtable(L);
    gait_push_read_only(L, -1);
}

static void push_copy_of_data(lua_State *L, const gait_lua_world *world, gait_collider_id id)
{
    gait_error error;
    bool has_data = gait_lua_push_extra(world->owning_state, world, id, "data") != LUA_TNIL;
    bool copied = has_data && gait_lua_copy(world->owning_state, -1, L, 0, &error);
    lua_pop(world->owning_state, 1);
    if (has_data && !copied) gait_lua_error(L, "%s", error.message);
    if (!has_data) lua_newtable(L);
}

/* collider.data is made on first use, so that `ground.data.ice` is safe to ask of anything. */
static int get_data(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_handle_type);
    const gait_lua_world *world = self->world;
    if (!world->scene || !gait_world_find(world->scene->world, self->id)) {
        gait_lua_push_remains(L, "data");
        if (lua_isnil(L, -1)) lua_newtable(L);
    } else if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) {
        push_data_for_frame(L, world, self->id);
    } else if (world->owning_state) {
        push_copy_of_data(L, world, self->id);
    } else if (gait_lua_push_extra(L, world, self->id, "data") == LUA_TNIL) {
        lua_newtable(L);
        put_data(L, world, self->id, lua_gettop(L));
    }
    return 1;
}

static int set_data(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    if (!lua_isnil(L, 3)) gait_lua_check_table(L, 3, "data");
    put_data(L, self->world, self->id, 3);
    return 0;
}

static void check_callback(lua_State *L, const gait_lua_world *world, int index, const char *name)
{
    if (!lua_isnil(L, index)) gait_lua_check_function(L, index, name);
    if (world->owning_state)
        gait_lua_error(L, "only the game's own scripts can set `%s` in its world", name);
}

static void put_callback(lua_State *L, const gait_lua_world *world, gait_collider_id id, int kind,
                         int index)
{
    gait_lua_set_extra(L, world, id, gait_callback_names[kind], index);
    const gait_collider_properties *properties = gait_scene_properties(world->scene, id);
    unsigned others = properties->callback_events & ~GAIT_EVENT_BIT(kind);
    gait_scene_listen(world->scene, id,
                      lua_isnil(L, index) ? others : others | GAIT_EVENT_BIT(kind),
                      properties->actor_events);
}

int gait_lua_get_callback(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check_collider(L, 1, "self");
    gait_lua_push_extra(L, self->world, self->id, lua_tostring(L, 2));
    return 1;
}

int gait_lua_set_callback(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    int kind = gait_lua_check_choice(L, 2, "field", gait_callback_names);
    check_callback(L, self->world, 3, gait_callback_names[kind]);
    put_callback(L, self->world, self->id, kind, 3);
    return 0;
}

void gait_lua_check_extras(lua_State *L, const gait_lua_world *world)
{
    int top = lua_gettop(L);
    if (gait_lua_option(L, 2, "data")) gait_lua_check_table(L, top + 1, "data");
    for (const char *const *name = gait_callback_names; *name; name++) {
        lua_settop(L, top);
        if (gait_lua_option(L, 2, *name)) check_callback(L, world, top + 1, *name);
    }
    lua_settop(L, top);
}

void gait_lua_take_extras(lua_State *L, const gait_lua_world *world, gait_collider_id id)
{
    int top = lua_gettop(L);
    if (gait_lua_option(L, 2, "data")) put_data(L, world, id, top + 1);
    for (int kind = 0; kind < GAIT_EVENT_KIND_COUNT; kind++) {
        lua_settop(L, top);
        if (gait_lua_option(L, 2, gait_callback_names[kind])) {
            put_callback(L, world, id, kind, top + 1);
        }
    }
    lua_settop(L, top);
}

static const gait_lua_field FIELDS[] = {
    {"data", get_data, set_data},
    {"on_collision_enter", gait_lua_get_callback, gait_lua_set_callback},
    {"on_collision_stay", gait_lua_get_callback, gait_lua_set_callback},
    {"on_collision_exit", gait_lua_get_callback, gait_lua_set_callback},
    {"on_trigger_enter", gait_lua_get_callback, gait_lua_set_callback},
    {"on_trigger_stay", gait_lua_get_callback, gait_lua_set_callback},
    {"on_trigger_exit", gait_lua_get_callback, gait_lua_set_callback},
    {NULL, NULL, NULL},
};

const gait_lua_members gait_lua_data_members = {FIELDS, NULL};
