/* Packs a binary tree into nodes of eight, choosing those with the least area in all. */
#ifndef GAIT_COLLISION_MESH_BUILD_PACK_H
#define GAIT_COLLISION_MESH_BUILD_PACK_H

#include "collision/mesh/build/builder.h"

/* Makes a mesh with its tree, grid, `info.bytes` and nothing else. NULL if there is no
 * memory. */
gait_mesh *gait_mesh_pack(const gait_mesh_builder *builder);

#endif
