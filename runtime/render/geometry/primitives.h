/* The box and the ball that every instance of a simple shape shares. Each fills an empty geometry,
 * and returns false if there is no memory. Free it either way. */
#ifndef GAIT_RENDER_GEOMETRY_PRIMITIVES_H
#define GAIT_RENDER_GEOMETRY_PRIMITIVES_H

#include "render/geometry/geometry.h"

/* From -1 to 1. */
bool gait_mesh_data_of_box(gait_mesh_data *geometry);

/* Of radius 1, with the equator doubled so that it can be stretched into a capsule. */
bool gait_mesh_data_of_ball(gait_mesh_data *geometry, uint32_t segments);

#endif
