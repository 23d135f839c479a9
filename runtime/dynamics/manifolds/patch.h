/* From all the pieces that a body comes near to the few points that really hold it. */
#ifndef GAIT_DYNAMICS_MANIFOLDS_PATCH_H
#define GAIT_DYNAMICS_MANIFOLDS_PATCH_H

#include "collision/world/world.h"
#include "dynamics/manifolds/manifold.h"

/* Where a body comes near one piece of a collider. */
typedef struct {
    const gait_collider *collider;
    uint32_t index; /* of the piece */
    gait_convex piece;
    double margin;
    gait_manifold manifold;
} gait_patch;

typedef GAIT_ARRAY(gait_patch) gait_patches;

enum { GAIT_MAX_FACETS = 16 };

/* Where it meets one flat part of a collider, of however many triangles. */
typedef struct {
    const gait_collider *collider;
    gait_manifold_point points[2 * GAIT_MANIFOLD_ROOM];
    size_t count; /* at most GAIT_MANIFOLD_ROOM, once they are handed out */
} gait_facet;

/* Sorts them, into an order that owes nothing to the one that they were found in. */
void gait_patches_keep_nearest(gait_patches *patches, size_t most);

/* Takes sorted patches, and changes them. Leaves out the seams that the body would trip over, and
 * returns how many facets there are, nearest first. */
size_t gait_patches_reduce(gait_patches *patches, const gait_convex *body,
                           gait_facet facets[GAIT_MAX_FACETS]);

#endif
