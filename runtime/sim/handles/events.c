/* Running colliders' callbacks, and keeping what destroyed ones leave while events can name them.
 */
#include "dynamics/hash.h"
#include "sim/lua/world/args.h"

enum { COLLIDER_REMAINS = 2 };
enum { EVENT_STEPS = 200 };

/* A standalone world looks for unused meshes once its store has grown by this, and doubled. */
static const size_t SLACK_BYTES = (size_t)16 << 20;

static void push_remains_of(lua_State *L, const gait_lua_world *world,
                            const gait_destroyed *destroyed)
{
    lua_createtable(L, 0, 3);
    lua_pushstring(L, destroyed->name);
    lua_setfield(L, -2, "name");
    lua_pushstring(L, world->scene->layers[destroyed->layer]);
    lua_setfield(L, -2, "layer");
    gait_api_push_extra(L, world, destroyed->id, "data");
    lua_setfield(L, -2, "data");
}

void gait_api_push_remains(lua_State *L, const char *field)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_type);
    if (lua_getiuservalue(L, 1, COLLIDER_REMAINS) != LUA_TTABLE) {
        const gait_scene *scene = self->world->scene;
        const gait_destroyed *destroyed = scene ? gait_scene_destroyed(scene, self->id) : NULL;
        if (!destroyed) return;
        push_remains_of(L, self->world, destroyed);
    }
    lua_getfield(L, -1, field);
}

/* Leaves what can still be read of the oldest departed with their handles, and drops the rest. */
static void bury(lua_State *L, gait_lua_world *world, size_t count)
{
    gait_scene *scene = world->scene;
    if (count == 0) return;
    gait_api_push_all_extras(L, scene);
    gait_api_push_all_handles(L, scene);
    for (size_t i = 0; i < count; i++) {
        const gait_destroyed *destroyed = &scene->destroyed.items[i];
        lua_Integer key = (lua_Integer)gait_id_number(destroyed->id);
        if (lua_rawgeti(L, -1, key) != LUA_TNIL) {
            push_remains_of(L, world, destroyed);
            lua_setiuservalue(L, -2, COLLIDER_REMAINS);
        }
        lua_pushnil(L);
        lua_rawseti(L, -4, key);
        lua_pop(L, 1);
    }
    lua_pop(L, 2);
    gait_scene_forget_destroyed(scene, count);

    if (world->standalone && gait_store_bytes(scene->store) > 2 * world->bytes_kept + SLACK_BYTES) {
        gait_scene_collect(scene);
        world->bytes_kept = gait_store_bytes(scene->store);
    }
}

void gait_api_tidy(lua_State *L, gait_lua_world *world)
{
    if (world->standalone && gait_events_idle(&world->scene->dynamics.events)) {
        bury(L, world, world->scene->destroyed.count);
    }
}

static void push_arguments(lua_State *L, const gait_scene *scene, const gait_event *event)
{
    gait_api_push_collider(L, scene, event->self);
    if (event->kind == GAIT_HIT) {
        gait_api_push_contact(L, scene, &event->contact);
    } else {
        gait_api_push_collider(L, scene, event->other);
    }
}

/* What a collider's callback makes is tagged as the collider is. */
static void deliver(lua_State *L, const gait_lua_world *world, const gait_event *event)
{
    gait_scene *scene = world->scene;
    int top = lua_gettop(L);
    uint32_t maker = scene->maker;
    gait_script_charge(L, EVENT_STEPS);
    if (world->host.on_event &&
        (gait_scene_properties(scene, event->self)->actor_events & GAIT_EVENT_BIT(event->kind))) {
        push_arguments(L, scene, event);
        world->host.on_event(world->host.user, L, event);
        lua_settop(L, top);
    }
    if (gait_world_find(scene->world, event->self) &&
        (gait_scene_properties(scene, event->self)->callback_events &
         GAIT_EVENT_BIT(event->kind))) {
        scene->maker = gait_scene_properties(scene, event->self)->maker;
        gait_api_push_extra(L, world, event->self, gait_api_callback_names[event->kind]);
        push_arguments(L, scene, event);
        lua_call(L, 2, 0);
    }
    scene->maker = maker;
}

void gait_api_deliver_events(lua_State *L, const gait_scene *scene)
{
    gait_lua_world *world = gait_api_push_world(L, scene);
    gait_error error;
    if (!gait_scene_find_events(world->scene, &error)) gait_lua_error(L, "%s", error.message);

    /* What the callbacks destroy is still owed its exits, so it stays until the next delivery. */
    size_t count = scene->destroyed.count;
    gait_collider_id last = count ? scene->destroyed.items[count - 1].id : (gait_collider_id){0};
    for (gait_event event; gait_events_take(&world->scene->dynamics, &event);) {
        deliver(L, world, &event);
    }
    const gait_destroyed *destroyed = count ? gait_scene_destroyed(scene, last) : NULL;
    if (destroyed) bury(L, world, (size_t)(destroyed - scene->destroyed.items) + 1);
    lua_pop(L, 1);
}
