/* Splits triangles where the surface area heuristic says that searches will be cheapest. */
#ifndef GAIT_COLLISION_MESH_BUILD_SPLIT_H
#define GAIT_COLLISION_MESH_BUILD_SPLIT_H

#include "collision/mesh/build/builder.h"

/* Fills `splits`. False if there is no memory. */
GAIT_DECLARE_KERNEL(bool, gait_mesh_split, gait_mesh_builder *builder);

#endif
