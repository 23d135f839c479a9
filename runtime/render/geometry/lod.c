#include "render/geometry/lod.h"

#include "render/geometry/deviation.h"
#include "render/geometry/slivers.h"
#include <meshoptimizer.h>
#include <stdlib.h>

/* Each level aims at half the triangles of the one before, and is not worth having above this. */
static const float MOST_KEPT = 0.8f;

/* Of the chunk's size. A level that is further off would be used only where the chunk is a dot. */
static const float MOST_ERROR = 0.1f;

enum { MOST_VERTICES = 3 * GAIT_CHUNK_TRIANGLES };

/* A copy of a chunk in which no two vertices are alike. The simplifier takes two in one place for a
 * seam, which it keeps. */
typedef struct {
    gait_draw_vertex vertices[MOST_VERTICES];
    size_t vertex_count;
    uint32_t copies[MOST_VERTICES];  /* of each of the chunk's vertices */
    uint32_t sources[MOST_VERTICES]; /* of each copy, in the whole geometry */
    gait_chunk_triangles original, level;
} welded_chunk;

static void weld(const gait_mesh_data *geometry, const gait_chunk *chunk, welded_chunk *out)
{
    const gait_draw_vertex *vertices = &geometry->vertices.items[chunk->first_vertex];
    out->vertex_count = meshopt_generateVertexRemap(
        out->copies, NULL, chunk->vertex_count, vertices, chunk->vertex_count, sizeof *vertices);
    for (uint32_t i = 0; i < chunk->vertex_count; i++) {
        out->vertices[out->copies[i]] = vertices[i];
        out->sources[out->copies[i]] = chunk->first_vertex + i;
    }
    const uint32_t *indices = &geometry->indices.items[chunk->lods[0].first_index];
    out->original.count = chunk->lods[0].index_count;
    for (size_t i = 0; i < out->original.count; i++)
        out->original.indices[i] = out->copies[indices[i] - chunk->first_vertex];
    out->level = out->original;
}

/* Takes `level` to the next. False if that is not worth having. */
static bool halve(welded_chunk *welded)
{
    gait_chunk_triangles *level = &welded->level;
    size_t before = level->count;
    level->count = meshopt_simplify(
        level->indices, level->indices, before, welded->vertices->position, welded->vertex_count,
        sizeof(gait_draw_vertex), before / 6 * 3, MOST_ERROR, meshopt_SimplifyLockBorder, NULL);
    if (level->count == 0 || (float)level->count > MOST_KEPT * (float)before) return false;
    gait_flip_slivers(welded->vertices, &welded->original, level);
    return true;
}

void gait_chunk_simplify(gait_mesh_data *geometry, gait_chunk *chunk)
{
    chunk->awaits_lods = false;
    welded_chunk *welded = malloc(sizeof *welded);
    if (!welded) return;
    weld(geometry, chunk, welded);

    const gait_chunk_triangles *level = &welded->level;
    while (chunk->lod_count < GAIT_MAX_LODS && halve(welded) &&
           gait_array_reserve(NULL, &geometry->indices, geometry->indices.count + level->count)) {
        chunk->lods[chunk->lod_count++] =
            (gait_lod){(uint32_t)geometry->indices.count, (uint32_t)level->count,
                       gait_deviation(welded->vertices, &welded->original, level)};
        for (size_t i = 0; i < level->count; i++)
            geometry->indices.items[geometry->indices.count++] = welded->sources[level->indices[i]];
    }
    free(welded);
}
