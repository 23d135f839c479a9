#include "collision/world/hash.h"
#include "collision/mesh/bvh.h"
#include "collision/world/world.h"

uint64_t gait_hash_filter(uint64_t hash, const gait_filter *filter)
{
    hash = gait_hash_integer(hash, filter->skip_layers);
    hash = gait_hash_integer(hash, UINT64_C(4) * filter->ignore_count + 2u * filter->triggers +
                                       filter->ghosts);
    for (size_t i = 0; i < filter->ignore_count; i++) {
        hash = gait_hash_collider_id(hash, filter->ignore[i]);
    }
    return hash;
}

static uint64_t hash_shape(uint64_t hash, const gait_collider *collider)
{
    if (collider->kind == GAIT_SHAPE_MESH) return gait_hash_integer(hash, collider->mesh->hash);
    if (collider->kind == GAIT_SHAPE_BOX) return gait_hash_vec3(hash, collider->half_extents);
    hash = gait_hash_vec3(gait_hash_vec3(hash, collider->capsule.a), collider->capsule.b);
    return gait_hash_double(hash, collider->capsule.radius);
}

static uint64_t hash_collider(uint64_t hash, const gait_collider *collider)
{
    const gait_collider_traits *traits = &collider->traits;
    unsigned flags = traits->trigger + 2u * traits->decoration + 4u * (traits->blocks != NULL) +
                     8u * collider->ghost + 16u * (collider->character != NULL);
    hash = gait_hash_integer(hash, flags | (unsigned)collider->kind << 8 | traits->layer << 16);
    hash = gait_hash_integer(gait_hash_collider_id(hash, traits->owner), traits->user);
    if (traits->blocks) hash = gait_hash_filter(hash, traits->blocks);
    hash = gait_hash_rotation(gait_hash_vec3(hash, collider->position), collider->rotation);
    return hash_shape(gait_hash_integer(hash, collider->order), collider);
}

uint64_t gait_world_hash(const gait_world *world, uint64_t hash)
{
    hash = gait_hash_integer(gait_hash_integer(hash, world->created), world->free_slot);
    for (size_t slot = 1; slot < world->colliders.count; slot++) {
        const gait_collider *collider = &world->colliders.items[slot];
        /* A free slot keeps its last generation, and its place in the free list. */
        hash = gait_hash_collider_id(hash, collider->id);
        hash = collider->id.slot ? hash_collider(hash, collider)
                                 : gait_hash_integer(hash, collider->newer);
    }
    return hash;
}
