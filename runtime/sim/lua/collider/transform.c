#include "sim/lua/collider/transform.h"

#include "sim/lua/world/args.h"
#include "sim/scene/attachments.h"

enum { TELEPORT_STEPS = 1000 };

static gait_pose blended_pose(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check_collider(L, 1, "self");
    return gait_scene_blended_pose(self->world->scene, self->id, self->world->blend);
}

static int get_position(lua_State *L)
{
    gait_lua_push_vec3(L, blended_pose(L).position);
    return 1;
}

static int get_rotation(lua_State *L)
{
    gait_lua_push_quat(L, blended_pose(L).rotation);
    return 1;
}

/* Its pose now, to be changed. */
static gait_pose free_pose(lua_State *L, const gait_lua_collider *self)
{
    if (gait_world_find(self->world->scene->world, self->id)->traits.owner.slot != 0) {
        gait_lua_error(L, "it is attached to a character: attach it again with a new offset, or "
                          "detach it first");
    }
    gait_script_charge(L, TELEPORT_STEPS);
    return gait_dynamics_pose(&self->world->scene->dynamics, self->id);
}

static int set_position(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    gait_pose pose = free_pose(L, self);
    pose.position = gait_lua_check_position(L, 3, "position");
    gait_dynamics_teleport(&self->world->scene->dynamics, self->id, pose);
    return 0;
}

static int set_rotation(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    gait_pose pose = free_pose(L, self);
    pose.rotation = gait_lua_check_rotation(L, 3, "rotation");
    gait_dynamics_teleport(&self->world->scene->dynamics, self->id, pose);
    return 0;
}

/* collider:teleport(position [, rotation]) */
static int l_teleport(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_change(L, "teleport");
    gait_pose pose = free_pose(L, self);
    pose.position = gait_lua_check_position(L, 2, "position");
    pose.rotation = gait_lua_opt_rotation(L, 3, "rotation", pose.rotation);
    gait_dynamics_teleport(&self->world->scene->dynamics, self->id, pose);
    return 0;
}

/* collider:move_to(position [, rotation]) */
static int l_move_to(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_change(L, "move_to");
    gait_platform *platform = gait_platform_of(&self->world->scene->dynamics, self->id);
    if (!platform) {
        gait_lua_error(L,
                       "this is not a platform: make it with `kinematic = true`, or teleport it");
    }
    free_pose(L, self);
    gait_vec3 position = gait_lua_check_position(L, 2, "position");
    gait_quat rotation = gait_lua_opt_rotation(L, 3, "rotation", platform->target.rotation);
    platform->target = (gait_pose){position, rotation};
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"position", get_position, set_position},
    {"rotation", get_rotation, set_rotation},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"teleport", l_teleport},
    {"move_to", l_move_to},
    {NULL, NULL},
};

const gait_lua_members gait_lua_transform_members = {FIELDS, METHODS};
