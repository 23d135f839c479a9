/* The tree of a world's colliders: a balanced binary tree of boxes that changes leaf by leaf. */
#ifndef GAIT_COLLISION_WORLD_TREE_H
#define GAIT_COLLISION_WORLD_TREE_H

#include "base/memory/array.h"
#include "collision/world/probe.h"

typedef struct {
    gait_bounds bounds;
    uint32_t parent;      /* or the next free node */
    uint32_t children[2]; /* a leaf keeps its collider's slot in the first */
    int32_t height;       /* 0 for a leaf */
} gait_tree_node;

/* All zero is empty. Node 0 is no node. */
typedef struct {
    GAIT_ARRAY(gait_tree_node) nodes;
    uint32_t root, free_node, leaf_count;
} gait_tree;

/* Makes room for one more leaf. */
bool gait_tree_reserve(gait_tree *tree, const gait_allocator *allocator);

/* Returns the new leaf. */
uint32_t gait_tree_insert(gait_tree *tree, gait_bounds bounds, uint32_t slot);
void gait_tree_remove(gait_tree *tree, uint32_t leaf);
void gait_tree_move(gait_tree *tree, uint32_t leaf, gait_bounds bounds);

/* Visits each leaf that the probe touches, nearer ones first as a rule. False if the visitor
 * stopped it. */
bool gait_tree_search(const gait_tree *tree, const gait_probe *probe, gait_slot_visitor visit,
                      void *user);

#endif
