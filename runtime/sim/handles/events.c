#include "sim/handles/events.h"

#include "sim/handles/extras.h"
#include "sim/handles/hit.h"
#include "sim/scene/entities.h"
#include "sim/scene/step.h"

enum { EVENT_STEPS = 200 };

static void push_arguments(lua_State *L, const gait_scene *scene, const gait_event *event)
{
    gait_lua_push_collider(L, scene, event->self);
    if (event->kind == GAIT_HIT) {
        gait_lua_push_contact(L, scene, &event->contact);
    } else {
        gait_lua_push_collider(L, scene, event->other);
    }
}

/* What a collider's callback makes has the collider's owner. */
static void deliver(lua_State *L, const gait_lua_world *world, const gait_event *event,
                    gait_actor_listener *listener)
{
    gait_scene *scene = world->scene;
    int top = lua_gettop(L);
    uint32_t owner = scene->owner;
    gait_script_charge(L, EVENT_STEPS);
    if (listener &&
        (gait_scene_properties(scene, event->self)->actor_events & GAIT_EVENT_BIT(event->kind))) {
        push_arguments(L, scene, event);
        listener(L, world, event);
        lua_settop(L, top);
    }
    if (gait_world_find(scene->world, event->self) &&
        (gait_scene_properties(scene, event->self)->callback_events &
         GAIT_EVENT_BIT(event->kind))) {
        scene->owner = gait_scene_properties(scene, event->self)->owner;
        gait_lua_push_extra(L, world, event->self, gait_callback_names[event->kind]);
        push_arguments(L, scene, event);
        lua_call(L, 2, 0);
    }
    scene->owner = owner;
}

void gait_lua_deliver_events(lua_State *L, const gait_scene *scene, gait_actor_listener *listener)
{
    gait_lua_world *world = gait_lua_push_world(L, scene);
    gait_error error;
    if (!gait_scene_find_events(world->scene, &error)) gait_lua_error(L, "%s", error.message);

    /* What the callbacks destroy is still owed its exits, so it stays until the next delivery. */
    size_t count = scene->destroyed.count;
    gait_collider_id last = count ? scene->destroyed.items[count - 1].id : (gait_collider_id){0};
    for (gait_event event; gait_events_take(&world->scene->dynamics, &event);) {
        deliver(L, world, &event, listener);
    }
    const gait_destroyed *destroyed = count ? gait_scene_destroyed(scene, last) : NULL;
    if (destroyed)
        gait_lua_forget_destroyed(L, world, (size_t)(destroyed - scene->destroyed.items) + 1);
    lua_pop(L, 1);
}
