/* Running colliders' callbacks, and keeping what destroyed ones leave while events can name them.
 */
#include "api/world_parts.h"
#include "dynamics/hash.h"

enum { COLLIDER_REMAINS = 2 };
enum { EVENT_STEPS = 200 };

/* A standalone world looks for unused meshes once its store has grown by this, and doubled. */
static const size_t SLACK_BYTES = (size_t)16 << 20;

static void push_remains_of(lua_State *L, const gait_lua_world *world,
                            const gait_departed *departed)
{
    lua_createtable(L, 0, 3);
    lua_pushstring(L, departed->name);
    lua_setfield(L, -2, "name");
    lua_pushstring(L, world->stage->layers[departed->layer]);
    lua_setfield(L, -2, "layer");
    gait_api_push_extra(L, world, departed->id, "data");
    lua_setfield(L, -2, "data");
}

void gait_api_push_remains(lua_State *L, const char *field)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_type);
    if (lua_getiuservalue(L, 1, COLLIDER_REMAINS) != LUA_TTABLE) {
        const gait_stage *stage = self->world->stage;
        const gait_departed *departed = stage ? gait_stage_departed(stage, self->id) : NULL;
        if (!departed) return;
        push_remains_of(L, self->world, departed);
    }
    lua_getfield(L, -1, field);
}

/* Leaves what can still be read of the oldest departed with their handles, and drops the rest. */
static void bury(lua_State *L, gait_lua_world *world, size_t count)
{
    gait_stage *stage = world->stage;
    if (count == 0) return;
    gait_api_push_all_extras(L, stage);
    gait_api_push_all_handles(L, stage);
    for (size_t i = 0; i < count; i++) {
        const gait_departed *departed = &stage->departed.items[i];
        lua_Integer key = (lua_Integer)gait_id_number(departed->id);
        if (lua_rawgeti(L, -1, key) != LUA_TNIL) {
            push_remains_of(L, world, departed);
            lua_setiuservalue(L, -2, COLLIDER_REMAINS);
        }
        lua_pushnil(L);
        lua_rawseti(L, -4, key);
        lua_pop(L, 1);
    }
    lua_pop(L, 2);
    gait_stage_forget_departed(stage, count);

    if (world->standalone && gait_store_bytes(stage->store) > 2 * world->bytes_kept + SLACK_BYTES) {
        gait_stage_collect(stage);
        world->bytes_kept = gait_store_bytes(stage->store);
    }
}

void gait_api_tidy(lua_State *L, gait_lua_world *world)
{
    if (world->standalone && gait_events_idle(&world->stage->dynamics.events)) {
        bury(L, world, world->stage->departed.count);
    }
}

static void push_arguments(lua_State *L, const gait_stage *stage, const gait_event *event)
{
    gait_api_push_collider(L, stage, event->self);
    if (event->kind == GAIT_HIT) {
        gait_api_push_contact(L, stage, &event->contact);
    } else {
        gait_api_push_collider(L, stage, event->other);
    }
}

/* What a collider's callback makes is tagged as the collider is. */
static void deliver(lua_State *L, const gait_lua_world *world, const gait_event *event)
{
    gait_stage *stage = world->stage;
    int top = lua_gettop(L);
    uint32_t maker = stage->maker;
    gait_script_charge(L, EVENT_STEPS);
    if (world->host.on_event &&
        (gait_stage_prop(stage, event->self)->actor_hears & GAIT_HEARS(event->kind))) {
        push_arguments(L, stage, event);
        world->host.on_event(world->host.user, L, event);
        lua_settop(L, top);
    }
    if (gait_world_find(stage->world, event->self) &&
        (gait_stage_prop(stage, event->self)->callback_hears & GAIT_HEARS(event->kind))) {
        stage->maker = gait_stage_prop(stage, event->self)->maker;
        gait_api_push_extra(L, world, event->self, gait_api_callback_names[event->kind]);
        push_arguments(L, stage, event);
        lua_call(L, 2, 0);
    }
    stage->maker = maker;
}

void gait_api_deliver_events(lua_State *L, const gait_stage *stage)
{
    gait_lua_world *world = gait_api_push_world(L, stage);
    gait_error error;
    if (!gait_stage_find_events(world->stage, &error)) gait_lua_error(L, "%s", error.message);

    /* What the callbacks destroy is still owed its exits, so it stays until the next delivery. */
    size_t count = stage->departed.count;
    gait_collider_id last = count ? stage->departed.items[count - 1].id : (gait_collider_id){0};
    for (gait_event event; gait_events_take(&world->stage->dynamics, &event);) {
        deliver(L, world, &event);
    }
    const gait_departed *departed = count ? gait_stage_departed(stage, last) : NULL;
    if (departed) bury(L, world, (size_t)(departed - stage->departed.items) + 1);
    lua_pop(L, 1);
}
