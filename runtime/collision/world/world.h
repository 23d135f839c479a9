/* Inside a world. Other layers may read these structures, and change them only through calls. */
#ifndef GAIT_COLLISION_WORLD_WORLD_H
#define GAIT_COLLISION_WORLD_WORLD_H

#include "base/memory/array.h"
#include "collision/world/changes.h"
#include "collision/world/character_memory.h"
#include "collision/world/crowd.h"
#include "collision/world/tree.h"

struct gait_world {
    gait_allocator allocator;
    bool vectors;                        /* for GAIT_PICK_KERNEL */
    GAIT_ARRAY(gait_collider) colliders; /* by slot; slot 0 is no collider */
    gait_tree tree;
    gait_crowd crowd;
    uint32_t free_slot; /* the head of a list through `newer` */
    uint32_t count;
    uint64_t created;
    uint32_t *lasting_serial; /* if set, every id is lasting, and this counts them */
    uint32_t on_layer[GAIT_LAYER_COUNT];
    gait_changes changes;
    gait_character_blocks character_blocks;
};

/* NULL if the id is stale. The pointer lasts until a collider is added. */
static inline const gait_collider *gait_world_find(const gait_world *world, gait_collider_id id)
{
    if (id.slot == 0 || id.slot >= world->colliders.count) return NULL;
    const gait_collider *collider = &world->colliders.items[id.slot];
    return gait_collider_equal(collider->id, id) ? collider : NULL;
}

/* False if the filter, which may be NULL, is sure to turn down every character. */
static inline bool gait_world_shows_characters(const gait_world *world, const gait_filter *filter)
{
    const gait_crowd *crowd = &world->crowd;
    uint32_t unseen = filter && filter->ghosts ? 0 : crowd->ghost_count;
    return crowd->count > unseen && (!filter || (crowd->layers & ~filter->skip_layers) != 0);
}

/* The slot of the only collider that a search could find, or 0 if there is a choice. A level is
 * often one mesh, and a probe costs a good part of a query. */
static inline uint32_t gait_world_only_slot(const gait_world *world, const gait_filter *filter)
{
    if (world->tree.leaf_count != 1 || gait_world_shows_characters(world, filter)) return 0;
    return world->tree.nodes.items[world->tree.root].children[0];
}

/* Visits every collider that the probe may touch, leaving the filter to the visitor. */
static inline void gait_world_search(const gait_world *world, const gait_probe *probe,
                                     const gait_filter *filter, gait_slot_visitor visit, void *user)
{
    if (gait_tree_search(&world->tree, probe, visit, user) &&
        gait_world_shows_characters(world, filter)) {
        gait_crowd_search(&world->crowd, world->colliders.items, probe, filter && filter->ghosts,
                          visit, user);
    }
}

/* The next two take the live id of a character, and cannot fail. */
void gait_world_set_ghost(gait_world *world, gait_collider_id id, bool ghost);

/* For a ghost this writes only that ghost's capsule, which other threads do not read. */
static inline void gait_world_place_character(gait_world *world, gait_collider_id id,
                                              const gait_capsule *capsule)
{
    world->colliders.items[id.slot].capsule = *capsule;
    gait_crowd_move(&world->crowd, world->colliders.items, id.slot);
}

#endif
