/* A glTF's materials, as far as one colour and one texture can show them. */
#ifndef GAIT_IMPORT_GLTF_SCENE_MATERIALS_H
#define GAIT_IMPORT_GLTF_SCENE_MATERIALS_H

#include "import/gltf/data/buffers.h"

/* How a primitive is drawn. */
typedef struct {
    bool known;
    int32_t material; /* of the model */
    bool textured;
    int64_t uv_set;
    float uv_matrix[2][3]; /* from (u, v, 1) */
    bool has_vertex_opacity;
} gait_gltf_paint;

typedef struct {
    gait_gltf_buffers *buffers;
    gait_gltf_paint *paints;
} gait_gltf_materials;

bool gait_gltf_materials_start(gait_gltf_buffers *buffers, gait_gltf_materials *out);

/* Adds the primitive's material to the model, if it is not there yet. What is wrong with it is only
 * a warning. */
gait_gltf_paint gait_gltf_paint_of(gait_gltf_materials *materials, const char *place,
                                   const json_t *primitive);

#endif
