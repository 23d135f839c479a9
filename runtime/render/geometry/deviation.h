/* Measures how far a simplified chunk is from the original. The simplifier's own figure will not
 * do: it is an average, so it misses a thin pole that has gone, and it knows nothing of colours or
 * texture coordinates. */
#ifndef GAIT_RENDER_GEOMETRY_DEVIATION_H
#define GAIT_RENDER_GEOMETRY_DEVIATION_H

#include "render/geometry/geometry.h"

/* The farthest that a vertex of `original` is from `simplified`, which is not empty, in the model's
 * units. A texture or a colour that has slid along the surface counts by how far it slid. Infinite
 * if there is no memory. */
float gait_deviation(const gait_draw_vertex *vertices, const gait_chunk_triangles *original,
                     const gait_chunk_triangles *simplified);

#endif
