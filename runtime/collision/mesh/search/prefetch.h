/* Asking for the memory that a short search near a point will read. Each level of the tree says
 * where the next is, so call it with a `depth` of 0, 1 and 2 in turn, with other work between. */
#ifndef GAIT_COLLISION_MESH_SEARCH_PREFETCH_H
#define GAIT_COLLISION_MESH_SEARCH_PREFETCH_H

#include "collision/mesh/bvh.h"

/* `point` is in the mesh's frame. Does nothing for a small mesh. */
GAIT_DECLARE_KERNEL(void, gait_mesh_prefetch, const gait_mesh *mesh, const gait_vec3 *point,
                    int depth);

#endif
