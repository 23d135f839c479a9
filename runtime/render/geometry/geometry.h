/* Triangles laid out for drawing: one run of vertices for a whole model, cut into chunks that are
 * small enough to be worth culling. Nothing here touches OpenGL. */
#ifndef GAIT_RENDER_GEOMETRY_GEOMETRY_H
#define GAIT_RENDER_GEOMETRY_GEOMETRY_H

#include "base/memory/array.h"
#include "model/model.h"

typedef struct {
    float position[3];
    int8_t normal[3]; /* in 127ths; all zero for a flat face */
    int8_t glow;      /* likewise */
    uint8_t color[4]; /* with the material's multiplied in, so that materials rarely split a draw */
    float uv[2];      /* on a ball, u is 1 in the upper half and -1 in the lower */
} gait_draw_vertex;

/* Counts within a figure's palette. */
typedef struct {
    uint32_t joints[4];
    float weights[4];
    uint32_t offset_row; /* of what its morphs add; 0 if it has none */
} gait_draw_weights;

/* Only a figure's chunks may have more triangles than this. */
enum { GAIT_CHUNK_TRIANGLES = 4096, GAIT_MAX_LODS = 6 };

/* Some of one chunk's triangles, with indices that count from its first vertex. */
typedef struct {
    uint32_t indices[3 * GAIT_CHUNK_TRIANGLES];
    size_t count; /* of indices */
} gait_chunk_triangles;

/* A level of detail. */
typedef struct {
    uint32_t first_index, index_count;
    float error; /* how far it strays from the model, in the model's units */
} gait_lod;

typedef struct {
    gait_lod lods[GAIT_MAX_LODS]; /* the model's own triangles, then ever fewer */
    uint32_t lod_count;
    bool awaits_lods; /* it is worth simplifying, and that has not been tried */
    uint32_t first_vertex, vertex_count;

    /* So many of the chunks after this one are its pieces, to be drawn in its place from close by.
     * Small chunks follow the distance better, and large ones have less border to keep. */
    uint32_t piece_count;

    float center[3], half[3];
    int32_t image; /* or -1 */
    gait_sampling sampling;
    float alpha_cutoff;
    bool blended;
    bool partly_opaque; /* blended only by its texture, which may well be opaque in most places */
    bool closed;        /* its back is never seen from outside */
    bool single_sided;
} gait_chunk;

typedef struct {
    GAIT_ARRAY(gait_draw_vertex) vertices;
    GAIT_ARRAY(gait_draw_weights) weights; /* one for each vertex of a figure; else empty */
    GAIT_ARRAY(uint32_t) indices;
    GAIT_ARRAY(gait_chunk) chunks;
    GAIT_ARRAY(uint32_t) part_starts; /* each part's first chunk, and then the number of chunks */
} gait_mesh_data;

/* Fills an empty geometry, and returns false if there is no memory. Free it either way. */
bool gait_mesh_data_of_model(gait_mesh_data *geometry, const gait_model *model);
void gait_mesh_data_free(gait_mesh_data *geometry);

#endif
