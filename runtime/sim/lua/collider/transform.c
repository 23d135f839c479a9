/* Moving a collider: placing it, steering a platform, pushing a body. */
#include "base/math/exact_math.h"
#include "dynamics/bodies/body.h"
#include "sim/lua/world/args.h"

enum { TELEPORT_STEPS = 1000 };

static gait_dynamics *dynamics_of(const gait_lua_collider *handle)
{
    return &handle->world->scene->dynamics;
}

static gait_pose blended_pose(lua_State *L)
{
    const gait_lua_collider *self = gait_api_check_collider(L, 1, "self");
    return gait_scene_blended_pose(self->world->scene, self->id, self->world->blend);
}

int gait_api_get_position(lua_State *L)
{
    gait_lua_push_vec3(L, blended_pose(L).position);
    return 1;
}

int gait_api_get_rotation(lua_State *L)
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
    return gait_dynamics_pose(dynamics_of(self), self->id);
}

int gait_api_set_position(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_set(L);
    gait_pose pose = free_pose(L, self);
    pose.position = gait_api_check_position(L, 3, "position");
    gait_dynamics_teleport(dynamics_of(self), self->id, pose);
    return 0;
}

int gait_api_set_rotation(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_set(L);
    gait_pose pose = free_pose(L, self);
    pose.rotation = gait_lua_check_rotation(L, 3, "rotation");
    gait_dynamics_teleport(dynamics_of(self), self->id, pose);
    return 0;
}

/* collider:teleport(position [, rotation]) */
int gait_api_collider_teleport(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_change(L, "teleport");
    gait_pose pose = free_pose(L, self);
    pose.position = gait_api_check_position(L, 2, "position");
    pose.rotation = gait_lua_opt_rotation(L, 3, "rotation", pose.rotation);
    gait_dynamics_teleport(dynamics_of(self), self->id, pose);
    return 0;
}

/* collider:move_to(position [, rotation]) */
int gait_api_collider_move_to(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_change(L, "move_to");
    gait_platform *platform = gait_platform_of(dynamics_of(self), self->id);
    if (!platform) {
        gait_lua_error(L,
                       "this is not a platform: make it with `kinematic = true`, or teleport it");
    }
    free_pose(L, self);
    gait_vec3 position = gait_api_check_position(L, 2, "position");
    gait_quat rotation = gait_lua_opt_rotation(L, 3, "rotation", platform->target.rotation);
    platform->target = (gait_pose){position, rotation};
    return 0;
}

static gait_body *body_of(lua_State *L, const gait_lua_collider *self)
{
    gait_body *body = gait_body_of(dynamics_of(self), self->id);
    if (!body) gait_lua_error(L, "this is not a rigid body: those are made with a `mass`");
    return body;
}

static gait_velocity velocity_of_self(lua_State *L)
{
    const gait_lua_collider *self = gait_api_check_collider(L, 1, "self");
    return gait_dynamics_velocity(dynamics_of(self), self->id);
}

int gait_api_get_velocity(lua_State *L)
{
    gait_lua_push_vec3(L, velocity_of_self(L).linear);
    return 1;
}

int gait_api_get_angular_velocity(lua_State *L)
{
    gait_lua_push_vec3(L, v3_scale(velocity_of_self(L).angular, gait_degrees(1.0)));
    return 1;
}

int gait_api_set_velocity(lua_State *L)
{
    gait_body *body = body_of(L, gait_api_collider_to_set(L));
    gait_vec3 linear = gait_lua_check_vec3(L, 3, "velocity");
    body->velocity = gait_body_limit((gait_velocity){linear, body->velocity.angular});
    gait_body_wake(body);
    return 0;
}

int gait_api_set_angular_velocity(lua_State *L)
{
    gait_body *body = body_of(L, gait_api_collider_to_set(L));
    gait_vec3 spin = v3_scale(gait_lua_check_vec3(L, 3, "angular_velocity"), gait_radians(1.0));
    body->velocity = gait_body_limit((gait_velocity){body->velocity.linear, spin});
    gait_body_wake(body);
    return 0;
}

int gait_api_get_sleeping(lua_State *L)
{
    const gait_lua_collider *self = gait_api_check_collider(L, 1, "self");
    const gait_body *body = gait_body_of(dynamics_of(self), self->id);
    lua_pushboolean(L, body && body->asleep);
    return 1;
}

/* What `push` does about the centre, from the point at index 3 if there is one. */
static gait_vec3 check_moment(lua_State *L, const gait_collider *collider, gait_vec3 push)
{
    if (lua_isnoneornil(L, 3)) return GAIT_ZERO;
    return v3_cross(v3_sub(gait_api_check_position(L, 3, "point"), collider->position), push);
}

/* collider:impulse(impulse [, point]) */
int gait_api_collider_impulse(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_change(L, "impulse");
    gait_body *body = body_of(L, self);
    const gait_collider *collider = gait_world_find(self->world->scene->world, self->id);
    gait_vec3 impulse = gait_lua_check_vec3(L, 2, "impulse");
    gait_body_kick(body, collider, impulse, check_moment(L, collider, impulse));
    if (!v3_equal(impulse, GAIT_ZERO)) gait_body_wake(body);
    return 0;
}

/* collider:force(force [, point]) */
int gait_api_collider_force(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_change(L, "force");
    gait_body *body = body_of(L, self);
    const gait_collider *collider = gait_world_find(self->world->scene->world, self->id);
    gait_vec3 force = gait_lua_check_vec3(L, 2, "force");
    body->torque = v3_add(body->torque, check_moment(L, collider, force));
    body->force = v3_add(body->force, force);
    if (!v3_equal(force, GAIT_ZERO)) gait_body_wake(body);
    return 0;
}

/* collider:torque(torque) */
int gait_api_collider_torque(lua_State *L)
{
    gait_body *body = body_of(L, gait_api_collider_to_change(L, "torque"));
    gait_vec3 torque = gait_lua_check_vec3(L, 2, "torque");
    body->torque = v3_add(body->torque, torque);
    if (!v3_equal(torque, GAIT_ZERO)) gait_body_wake(body);
    return 0;
}
