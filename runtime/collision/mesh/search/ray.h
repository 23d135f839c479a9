/* The first triangle of a mesh that a ray meets. */
#ifndef GAIT_COLLISION_MESH_SEARCH_RAY_H
#define GAIT_COLLISION_MESH_SEARCH_RAY_H

#include "collision/mesh/bvh.h"
#include "collision/shapes/sweep.h"

/* As the casts in shapes/sweep.h. Looks only at triangles, not at a convex mesh's inside. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_ray, const gait_mesh *mesh, const gait_vec3 *origin,
                    const gait_vec3 *direction, double limit, gait_impact *impact);

#endif
