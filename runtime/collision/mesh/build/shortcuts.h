/* Chooses, for each cell of a grid over a mesh, the node that searches from there start at. */
#ifndef GAIT_COLLISION_MESH_BUILD_SHORTCUTS_H
#define GAIT_COLLISION_MESH_BUILD_SHORTCUTS_H

#include "collision/mesh/build/builder.h"

/* Lays out a grid for a tree of so many nodes, all but its cells. */
gait_mesh_shortcuts gait_shortcuts_plan(const gait_mesh_builder *builder, size_t node_count);

/* Gives the grid these cells, and fills them. */
void gait_shortcuts_fill(gait_mesh_shortcuts *grid, gait_shortcut *cells, const char *tree);

#endif
