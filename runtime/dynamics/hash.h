/* A hash of all in a moving world that a later step can depend on. */
#ifndef GAIT_DYNAMICS_HASH_H
#define GAIT_DYNAMICS_HASH_H

#include "collision/world/hash.h"
#include "dynamics/dynamics.h"

static inline uint64_t gait_id_number(gait_collider_id id)
{
    return (uint64_t)id.generation << 32 | id.slot;
}

uint64_t gait_hash_pose(uint64_t hash, gait_pose pose);

/* Covers the world's colliders and its characters too. */
uint64_t gait_dynamics_hash(const gait_dynamics *dynamics, uint64_t hash);

#endif
