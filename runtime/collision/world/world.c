#include "collision/world/world.h"
#include "base/error.h"
#include "collision/simd/kernel.h"

gait_world *gait_world_create(const gait_world_desc *desc, gait_error *error)
{
    gait_world_desc given = desc ? *desc : (gait_world_desc){0};
    gait_world *world = gait_allocate(&given.allocator, sizeof *world);
    if (!world || !gait_array_push(&given.allocator, &world->colliders, (gait_collider){0})) {
        gait_free(&given.allocator, world, sizeof *world);
        gait_fail_memory(error);
        return NULL;
    }
    world->allocator = given.allocator;
    world->vectors = !given.portable && gait_has_vectors();
    return world;
}

void gait_world_destroy(gait_world *world)
{
    if (!world) return;
    for (size_t slot = 1; slot < world->colliders.count; slot++) {
        gait_character_base *character = world->colliders.items[slot].character;
        if (character) gait_character_free(world, character);
    }
    gait_character_blocks_free(&world->character_blocks);
    gait_allocator allocator = world->allocator;
    gait_crowd_free(&world->crowd, &allocator);
    gait_array_free(&allocator, &world->tree.nodes);
    gait_array_free(&allocator, &world->colliders);
    gait_free(&allocator, world, sizeof *world);
}

const char *gait_world_code_path(const gait_world *world)
{
#ifdef __aarch64__
    return world->vectors ? "neon" : "portable";
#elif defined(__wasm_simd128__)
    return world->vectors ? "simd128" : "portable";
#else
    return world->vectors ? "avx2" : "portable";
#endif
}

bool gait_world_has(const gait_world *world, gait_collider_id id)
{
    return gait_world_find(world, id) != NULL;
}

size_t gait_world_count(const gait_world *world)
{
    return world->count;
}

bool gait_world_next(const gait_world *world, gait_collider_id *id)
{
    if (id->slot != 0 && !gait_world_has(world, *id)) return false;
    uint32_t slot = world->colliders.items[id->slot].newer;
    if (slot) *id = world->colliders.items[slot].id;
    return slot != 0;
}

uint64_t gait_world_layers(const gait_world *world)
{
    uint64_t layers = 0;
    for (unsigned layer = 0; layer < GAIT_LAYER_COUNT; layer++) {
        if (world->on_layer[layer] > 0) layers |= GAIT_LAYER(layer);
    }
    return layers;
}

void gait_world_set_ghost(gait_world *world, gait_collider_id id, bool ghost)
{
    gait_crowd_remove(&world->crowd, world->colliders.items, id.slot);
    world->colliders.items[id.slot].ghost = ghost;
    gait_crowd_insert(&world->crowd, world->colliders.items, id.slot);
}
