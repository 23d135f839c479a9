/* Quake III's patches and Hammer's displacements, as grids of points. */
#ifndef GAIT_IMPORT_BRUSH_MESH_GRIDS_H
#define GAIT_IMPORT_BRUSH_MESH_GRIDS_H

#include "import/brush/map.h"
#include "model/geometry/polyhedron.h"

enum { GAIT_PATCH_STEPS = 6 }; /* along each side of a 3 by 3 piece */

/* The point of a patch that is `x` steps along its rows and `y` across them. */
gait_map_control gait_patch_point(const gait_map *map, const gait_map_brush *patch, uint32_t x,
                                  uint32_t y);

/* The corners of a displacement's face, clockwise from its start. False unless there are four. */
bool gait_displacement_corners(const gait_map_displacement *displacement,
                               const gait_polyhedron *brush, gait_vec3 corners[4]);

/* Where a point lies on the face, before it is moved. */
gait_vec3 gait_displacement_base(const gait_map_displacement *displacement,
                                 const gait_vec3 corners[4], uint32_t column, uint32_t row);

#endif
