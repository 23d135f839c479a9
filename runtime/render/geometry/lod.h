/* Levels of detail: versions of a chunk with fewer triangles, for the distance. They use the
 * chunk's own vertices and keep every edge of its border, so chunks meet with no crack whichever
 * level each is drawn at. */
#ifndef GAIT_RENDER_GEOMETRY_LOD_H
#define GAIT_RENDER_GEOMETRY_LOD_H

#include "render/geometry/geometry.h"

/* Gives a chunk its coarser levels, and appends their indices to the geometry's. With no memory, or
 * a shape that cannot be reduced, it gets none. */
void gait_chunk_simplify(gait_mesh_data *geometry, gait_chunk *chunk);

/* The coarsest level whose error is below `tolerance`, or else the first. */
static inline gait_lod gait_chunk_lod(const gait_chunk *chunk, float tolerance)
{
    uint32_t level = chunk->lod_count - 1;
    while (level > 0 && !(chunk->lods[level].error < tolerance)) level--;
    return chunk->lods[level];
}

#endif
