/* Searches of a mesh by something that stands still. */
#ifndef GAIT_COLLISION_MESH_SEARCH_OVERLAP_H
#define GAIT_COLLISION_MESH_SEARCH_OVERLAP_H

#include "collision/mesh/bvh.h"

/* Returns false to stop. */
typedef bool (*gait_triangle_visitor)(void *user, uint32_t triangle, const gait_vec3 corners[3]);

/* Visits the triangles whose bounds may touch `bounds`. False if the visitor stopped it. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_visit, const gait_mesh *mesh, const gait_bounds *bounds,
                    gait_triangle_visitor visit, void *user);

/* Looks only at triangles, not at a convex mesh's inside. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_touches, const gait_mesh *mesh, const gait_capsule *capsule);

#endif
