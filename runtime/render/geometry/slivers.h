/* Removes the slivers that simplifying leaves. Three vertices that are nearly in line make a
 * triangle that may face any way, and lit as a flat face it shows as a dark scratch. */
#ifndef GAIT_RENDER_GEOMETRY_SLIVERS_H
#define GAIT_RENDER_GEOMETRY_SLIVERS_H

#include "render/geometry/geometry.h"

/* Flips the long edge of each sliver in `simplified`, where that makes the surface smoother. An
 * edge that `original` has too is the model's own shape, and stays. So does every border. */
void gait_flip_slivers(const gait_draw_vertex *vertices, const gait_chunk_triangles *original,
                       gait_chunk_triangles *simplified);

#endif
