/* The first triangle of a mesh that a moving capsule meets. */
#ifndef GAIT_COLLISION_MESH_SEARCH_SWEEP_H
#define GAIT_COLLISION_MESH_SEARCH_SWEEP_H

#include "collision/mesh/bvh.h"
#include "collision/shapes/sweep.h"

/* As the casts in shapes/sweep.h. Looks only at triangles, not at a convex mesh's inside. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_sweep, const gait_mesh *mesh, const gait_sweep *sweep,
                    double limit, gait_impact *impact);

#endif
