#include "base/math/hash.h"
#include "dynamics/hash.h"

static uint64_t hash_quat(uint64_t hash, gait_quat q)
{
    return gait_hash_double(gait_hash_vec3(hash, v3(q.x, q.y, q.z)), q.w);
}

uint64_t gait_hash_pose(uint64_t hash, gait_pose pose)
{
    return hash_quat(gait_hash_vec3(hash, pose.position), pose.rotation);
}

static uint64_t hash_doubles(uint64_t hash, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) hash = gait_hash_double(hash, values[i]);
    return hash;
}

static uint64_t hash_velocity(uint64_t hash, gait_velocity velocity)
{
    return gait_hash_vec3(gait_hash_vec3(hash, velocity.linear), velocity.angular);
}

static uint64_t hash_body(uint64_t hash, const gait_body *body)
{
    const double numbers[] = {body->mass,          body->drag,         body->rolling_friction,
                              body->gravity_scale, body->time_at_rest, body->asleep};
    hash = hash_velocity(hash_doubles(hash, numbers, GAIT_COUNT(numbers)), body->velocity);
    return gait_hash_vec3(gait_hash_vec3(hash, body->force), body->torque);
}

static uint64_t hash_walker(uint64_t hash, const gait_walker *walker)
{
    const gait_character_state *state = walker->state;
    const double numbers[] = {state->radius, state->height,      state->step,    state->slope,
                              state->skin,   state->grounded,    state->solid,   state->crushed,
                              walker->yaw,   walker->fall_speed, walker->phasing};
    hash = hash_doubles(hash, numbers, GAIT_COUNT(numbers));
    hash = gait_hash_pose(hash, (gait_pose){state->position, state->basis});
    hash = gait_hash_vec3(gait_hash_id(hash, state->ground), state->ground_normal);
    return gait_hash_vec3(hash, walker->velocity);
}

static uint64_t hash_filter(uint64_t hash, const gait_filter *filter)
{
    for (size_t i = 0; i < filter->ignore_count; i++) hash = gait_hash_id(hash, filter->ignore[i]);
    return gait_hash_integer(hash, filter->skip_layers);
}

static uint64_t hash_shape(uint64_t hash, const gait_collider *collider)
{
    hash = gait_hash_pose(hash, (gait_pose){collider->position, collider->rotation});
    if (collider->kind == GAIT_SHAPE_MESH) return hash;
    if (collider->kind == GAIT_SHAPE_BOX) return gait_hash_vec3(hash, collider->half_extents);
    hash = gait_hash_vec3(gait_hash_vec3(hash, collider->capsule.a), collider->capsule.b);
    return gait_hash_double(hash, collider->capsule.radius);
}

static uint64_t hash_collider(const gait_dynamics *dynamics, gait_collider_id id, uint64_t hash)
{
    const gait_collider *collider = gait_world_find(dynamics->world, id);
    const gait_entity *entity = gait_entity_of(dynamics, id);
    const double numbers[] = {entity->motion, entity->friction, entity->bounce,
                              collider->traits.trigger, collider->traits.decoration};
    hash = hash_doubles(gait_hash_id(hash, id), numbers, GAIT_COUNT(numbers));
    hash = gait_hash_id(hash, collider->traits.owner);
    if (entity->filter) hash = hash_filter(hash, &entity->filter->filter);
    if (collider->character) return hash_walker(hash, gait_walker_of(dynamics, id));

    const gait_body *body = gait_body_of(dynamics, id);
    if (body) hash = hash_body(hash, body);
    const gait_platform *platform = gait_platform_of(dynamics, id);
    if (platform) hash = hash_velocity(gait_hash_pose(hash, platform->target), platform->velocity);
    return hash_shape(hash, collider);
}

uint64_t gait_dynamics_hash(const gait_dynamics *dynamics, uint64_t hash)
{
    hash = gait_hash_integer(gait_hash_double(hash, dynamics->gravity), dynamics->steps);
    for (gait_collider_id id = {0}; gait_world_next(dynamics->world, &id);) {
        hash = hash_collider(dynamics, id, hash);
    }
    for (size_t i = 0; i < dynamics->events.touches.count; i++) {
        const gait_touching_pair *touch = &dynamics->events.touches.items[i];
        hash = gait_hash_id(gait_hash_id(hash, touch->ids[0]), touch->ids[1]);
    }
    return hash;
}
