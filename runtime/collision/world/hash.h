/* A hash of everything in a world that a later call can depend on. */
#ifndef GAIT_COLLISION_WORLD_HASH_H
#define GAIT_COLLISION_WORLD_HASH_H

#include "base/math/hash.h"
#include "collision/world/slot.h"

/* Folds in every collider, the order of their creation, and what decides the ids of those to come.
 * The tree, the crowd's grid and the map of changes only save work, so they are left out. A
 * character counts as its collider: gait_character_hash covers the rest of it. */
uint64_t gait_world_hash(const gait_world *world, uint64_t hash);

/* Leaves out `accept` and `user`, which are addresses. */
uint64_t gait_hash_filter(uint64_t hash, const gait_filter *filter);

static inline uint64_t gait_hash_collider_id(uint64_t hash, gait_collider_id id)
{
    id = gait_id_for_hash(id);
    return gait_hash_integer(hash, (uint64_t)id.generation << 32 | id.slot);
}

static inline uint64_t gait_hash_rotation(uint64_t hash, gait_quat q)
{
    return gait_hash_double(gait_hash_vec3(hash, (gait_vec3){q.x, q.y, q.z}), q.w);
}

#endif
