/* Inside a mesh: a bounding volume hierarchy, with eight children to a node and up to eight
 * triangles to a leaf. Nothing writes to a mesh once it is built.
 *
 * Searches go through it in floats, eight at a time, with a margin for their rounding. That only
 * ever rules triangles out: each that is left is tested in doubles. So no answer depends on the
 * shape of the tree, or on the instructions used. */
#ifndef GAIT_COLLISION_MESH_BVH_H
#define GAIT_COLLISION_MESH_BVH_H

#include "collision/shapes/bounds.h"
#include "collision/simd/kernel.h"

/* Half the offset in bytes of a node or a leaf from the root, which is a multiple of 16. A leaf
 * adds 8, and its triangle count less one. */
typedef uint32_t gait_mesh_ref;

enum { GAIT_REF_LEAF = 8, GAIT_MESH_MAX_DEPTH = 72, GAIT_CACHE_LINE = 64 };

typedef struct {
    float planes[2][3][GAIT_LANES]; /* least and greatest x, y, z; inside out for no child */
    gait_mesh_ref children[GAIT_LANES];
} gait_mesh_node;

typedef struct {
    float corners[3][3][GAIT_LANES]; /* corner, axis, triangle */
    uint32_t triangles[GAIT_LANES];
} gait_mesh_leaf;

enum { GAIT_SHORTCUT_DEPTH = 6 };

/* A way down from the root to a node. A search that takes it tests the nodes on the way side by
 * side, where otherwise each would wait for the last. Any way gives the same answer. */
typedef struct {
    gait_mesh_ref end;
    uint32_t depth;
    gait_mesh_ref steps[GAIT_SHORTCUT_DEPTH]; /* a node, plus the lane taken from it */
} gait_shortcut;

/* A grid of cubes over a mesh, each with a way to a node near it. */
typedef struct {
    const gait_shortcut *cells;
    gait_vec3 corner;
    double per_metre;
    size_t columns, rows, count; /* along x, along z, and in all */
    uint32_t depth;              /* of the longest way */
} gait_mesh_shortcuts;

struct gait_mesh {
    const char *tree; /* the nodes, root first, and then the leaves */
    gait_vec3 origin; /* what the floats are measured from */
    double extent;    /* none of them is larger */
    gait_mesh_shortcuts shortcuts;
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
