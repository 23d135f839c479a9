/* A glTF's textures: images in the GLB, in the JSON or in files beside it. */
#ifndef GAIT_IMPORT_GLTF_SCENE_TEXTURES_H
#define GAIT_IMPORT_GLTF_SCENE_TEXTURES_H

#include "import/gltf/data/buffers.h"

/* Sets the material's image and sampling from `use`, such as a "baseColorTexture", or NULL for
 * none. One that cannot be read is a warning. `in_format_1` is whether its file may count in the
 * model's format_1_hash. */
void gait_gltf_read_texture(gait_gltf_buffers *buffers, const json_t *use, bool in_format_1,
                            gait_material *material);

#endif
