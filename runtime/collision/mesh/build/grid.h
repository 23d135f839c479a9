/* Builds the grid that tells searches where in a mesh's tree to start. See gait_mesh_grid. */
#ifndef GAIT_COLLISION_MESH_BUILD_GRID_H
#define GAIT_COLLISION_MESH_BUILD_GRID_H

#include "collision/mesh/build/builder.h"

/* Lays out a grid for a tree of so many nodes. It has no entry nodes or paths yet. */
gait_mesh_grid gait_grid_plan(const gait_mesh_builder *builder, size_t node_count);

/* How much memory those need. */
size_t gait_grid_bytes(const gait_mesh_grid *grid);

void gait_grid_fill(gait_mesh_grid *grid, void *memory, const char *tree, gait_vec3 origin);

#endif
