/* A glTF's accessors: each says where an array is in the buffers, and what it holds. */
#ifndef GAIT_IMPORT_GLTF_DATA_ACCESSORS_H
#define GAIT_IMPORT_GLTF_DATA_ACCESSORS_H

#include "import/gltf/data/array.h"
#include "import/gltf/data/buffers.h"

typedef struct {
    gait_gltf *gltf;
    gait_gltf_buffers buffers;
    gait_gltf_array *arrays; /* absent until they are asked for */
    bool quantized;
} gait_gltf_accessors;

/* `binary` is a GLB's chunk, and must outlast them. */
bool gait_gltf_accessors_start(gait_gltf *gltf, const gait_text *binary, gait_gltf_accessors *out);

/* The array that a member of `object` names, or an absent one if there is no such member. `place`
 * is where `object` is. */
bool gait_gltf_array_of(gait_gltf_accessors *accessors, const char *place, const json_t *object,
                        const char *key, gait_gltf_array *out);

/* Whether the whole numbers of the accessor that a member of `object` names are fractions. */
bool gait_gltf_is_normalized(const gait_gltf_accessors *accessors, const json_t *object,
                             const char *key);

#endif
