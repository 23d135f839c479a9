/* Inside a mesh: a bounding volume hierarchy, with eight children to a node and up to eight
 * triangles to a leaf. Nothing writes to a mesh once it is built.
 *
 * Searches go through it in floats, eight at a time, with a margin for their rounding. Floats
 * settle only what is beyond doubt, and the rest is worked out in doubles. So no answer depends on
 * the shape of the tree, or on the instructions used. */
#ifndef GAIT_COLLISION_MESH_BVH_H
#define GAIT_COLLISION_MESH_BVH_H

#include "collision/shapes/bounds.h"
#include "collision/simd/kernel.h"

/* Half the offset in bytes of a node or a leaf from the root, which is a multiple of 16. A leaf
 * adds 8, and its triangle count less one. */
typedef uint32_t gait_mesh_ref;

enum { GAIT_REF_LEAF = 8, GAIT_MESH_MAX_DEPTH = 72, GAIT_CACHE_LINE = 64 };

typedef struct {
    float planes[3][2][GAIT_LANES]; /* axis, least or greatest, child; inside out for no child */
    gait_mesh_ref children[GAIT_LANES];
} gait_mesh_node;

typedef struct {
    float corners[3][3][GAIT_LANES]; /* corner, axis, triangle */
    uint32_t triangles[GAIT_LANES];
} gait_mesh_leaf;

enum { GAIT_MAX_PATH_DEPTH = 6 };

/* A path from the root down to a node. A search that is given one tests its nodes side by side,
 * where otherwise each would wait for the last. Any path gives the same answer. */
typedef struct {
    gait_mesh_ref end;
    uint32_t depth;
    gait_mesh_ref steps[GAIT_MAX_PATH_DEPTH]; /* a node, plus the lane taken from it */
} gait_mesh_path;

/* A grid over a mesh, which saves searches from going down through the top of the tree.
 *
 * Each cell has an entry node: an extra root, whose children are parts of the tree that hold every
 * triangle within `reach` of the cell. A search that looks no further starts there. Each cell also
 * has a path to a node near it, for all other searches. */
typedef struct {
    const gait_mesh_node *entries;
    const gait_mesh_path *paths;
    double reach;     /* negative for a mesh that is too small to need entry nodes */
    gait_vec3 corner; /* in the mesh's frame, not measured from its origin */
    gait_vec3 cells_per_metre;
    int64_t last[3], stride[3]; /* along each axis: the last cell, and the step to the next */
    size_t count;
    uint32_t depth; /* of the longest path */
} gait_mesh_grid;

struct gait_mesh {
    const char *tree; /* the nodes, root first, and then the leaves */
    gait_vec3 origin; /* what the floats are measured from */
    double extent;    /* none of them is larger */
    gait_mesh_grid grid;
    gait_mesh_info info;
    gait_vec3 middle; /* a point well inside, if it is convex */
    uint64_t hash;    /* of all that a query can depend on */
    gait_allocator allocator;
};

/* Gives the corners as they are stored, measured from the mesh's origin. */
GAIT_INLINE void gait_leaf_triangle(const gait_mesh_leaf *leaf, unsigned lane, gait_vec3 corners[3])
{
    for (int i = 0; i < 3; i++) {
        const float(*axes)[GAIT_LANES] = leaf->corners[i];
        corners[i] = v3((double)axes[0][lane], (double)axes[1][lane], (double)axes[2][lane]);
    }
}

GAIT_INLINE void gait_mesh_triangle(const gait_mesh *mesh, const gait_mesh_leaf *leaf,
                                    unsigned lane, gait_vec3 corners[3])
{
    gait_leaf_triangle(leaf, lane, corners);
    for (int i = 0; i < 3; i++) corners[i] = v3_add(mesh->origin, corners[i]);
}

#endif
