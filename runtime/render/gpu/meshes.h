/* Geometry and textures on the graphics card. A model is uploaded when it is first drawn, known
 * again by its hash, and dropped soon after it was last drawn. */
#ifndef GAIT_RENDER_GPU_MESHES_H
#define GAIT_RENDER_GPU_MESHES_H

#include "render/geometry/geometry.h"
#include <glad/gl.h>

/* The locations in surface.vert. A placement takes four in a row. */
enum {
    GAIT_ATTRIBUTE_POSITION,
    GAIT_ATTRIBUTE_NORMAL,
    GAIT_ATTRIBUTE_COLOR,
    GAIT_ATTRIBUTE_UV,
    GAIT_ATTRIBUTE_JOINTS,
    GAIT_ATTRIBUTE_WEIGHTS,
    GAIT_ATTRIBUTE_OFFSET_ROW,
    GAIT_ATTRIBUTE_PLACEMENT,
};

enum { GAIT_BALL_DETAILS = 5, GAIT_MESH_BUCKETS = 4096 };

typedef struct gait_gpu_mesh {
    uint64_t hash, serial, last_frame;
    GLuint vertex_array, index_buffer, vertex_buffer, weight_buffer;
    size_t index_room;     /* how many its buffer can hold */
    gait_mesh_data layout; /* of a figure, only the chunks and the parts' starts are kept */
    GLuint *textures;
    uint32_t texture_count;
    struct gait_gpu_mesh *next;
} gait_gpu_mesh;

typedef struct {
    gait_gpu_mesh box, balls[GAIT_BALL_DETAILS];
    gait_gpu_mesh *buckets[GAIT_MESH_BUCKETS];
    uint64_t frame, serial;
} gait_gpu_meshes;

/* `meshes` starts as all zero. Free it even after a failure, which is for want of memory. */
bool gait_gpu_meshes_start(gait_gpu_meshes *meshes);
void gait_gpu_meshes_free(gait_gpu_meshes *meshes);

/* NULL, or a mesh with no chunks, if there is no memory for it. */
gait_gpu_mesh *gait_gpu_mesh_of(gait_gpu_meshes *meshes, const gait_model *model);

/* Makes and uploads the levels of detail of one of its chunks, which awaits them. */
void gait_gpu_mesh_simplify(gait_gpu_mesh *mesh, gait_chunk *chunk);

/* The coarsest ball that looks round at this radius, in pixels or in whatever must not show. */
gait_gpu_mesh *gait_gpu_ball(gait_gpu_meshes *meshes, double radius);

void gait_gpu_meshes_end_frame(gait_gpu_meshes *meshes);

/* OpenGL takes an offset into a buffer as a pointer. */
static inline const void *gait_buffer_offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

#endif
