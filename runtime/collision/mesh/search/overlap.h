/* Searches of a mesh by something that stands still. */
#ifndef GAIT_COLLISION_MESH_SEARCH_OVERLAP_H
#define GAIT_COLLISION_MESH_SEARCH_OVERLAP_H

#include "collision/mesh/bvh.h"

/* A visitor returns false to stop the search, which then returns false. */
typedef bool (*gait_triangle_visitor)(void *user, uint32_t triangle, const gait_vec3 corners[3]);
typedef bool (*gait_leaf_visitor)(void *user, const gait_mesh_leaf *leaf, unsigned lanes);

/* Visits the triangles whose bounds may touch `bounds`, in no fixed order. `vectors` is for
 * GAIT_PICK_KERNEL. */
bool gait_mesh_visit(const gait_mesh *mesh, bool vectors, const gait_bounds *bounds,
                     gait_triangle_visitor visit, void *user);

/* The same a leaf at a time, with a bit in `lanes` for each of those triangles. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_visit_leaves, const gait_mesh *mesh, const gait_bounds *bounds,
                    gait_leaf_visitor visit, void *user);

/* Looks only at triangles, not at a convex mesh's inside. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_touches, const gait_mesh *mesh, const gait_capsule *capsule);

#endif
