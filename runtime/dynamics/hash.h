/* A hash of all in a moving world that a later step can depend on. */
#ifndef GAIT_DYNAMICS_HASH_H
#define GAIT_DYNAMICS_HASH_H

#include "base/math/hash.h"
#include "dynamics/dynamics.h"

static inline uint64_t gait_id_number(gait_collider_id id)
{
    return (uint64_t)id.generation << 32 | id.slot;
}

static inline uint64_t gait_hash_id(uint64_t hash, gait_collider_id id)
{
    return gait_hash_integer(hash, gait_id_number(id));
}

uint64_t gait_hash_pose(uint64_t hash, gait_pose pose);

/* Covers the world's colliders and its characters too. */
uint64_t gait_dynamics_hash(const gait_dynamics *dynamics, uint64_t hash);

#endif
