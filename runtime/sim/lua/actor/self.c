#include "sim/lua/actor/self.h"

gait_lua_actor gait_lua_actor_of(lua_State *L, const gait_lua_collider *handle)
{
    const gait_lua_world *world = handle->world;
    gait_actor *actor = NULL;
    if (world->scene && gait_world_find(world->scene->world, handle->id)) {
        uint32_t number = gait_scene_properties(world->scene, handle->id)->actor;
        actor = gait_actor_find(world->actors, number);
    }
    if (!actor) gait_lua_error(L, "this character has been destroyed");
    return (gait_lua_actor){world, world->actors, actor};
}

bool gait_lua_forwarded(lua_State *L, const gait_lua_world *world, const char *member,
                        bool is_field)
{
    if (world->player_fields) gait_field_cache_expire(world->player_fields);
    if (!world->owning_state) return false;
    if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) gait_lua_guard(L, world, member);
    world->hooks.forward(world->hooks.user, L, member, is_field);
    return true;
}
