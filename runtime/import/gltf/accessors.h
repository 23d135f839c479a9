/* A glTF's typed views of its buffers. assimp reads only plain floats rightly, so the other forms
 * are unpacked for it. */
#ifndef GAIT_IMPORT_GLTF_ACCESSORS_H
#define GAIT_IMPORT_GLTF_ACCESSORS_H

#include "import/gltf/document.h"

typedef struct {
    int64_t component_type, count, stride;
    int64_t components, component_size;
    bool normalized;      /* its whole numbers stand for fractions */
    const uint8_t *bytes; /* NULL if it is compressed */
} gait_accessor;

/* That every view and accessor reaches only data that is there. Needs the buffers. */
bool gait_gltf_check_accessors(gait_gltf *gltf);

/* After that check: the accessor that `object` names under `key`. A sparse one is made plain, in
 * the document too. `place` names the object in messages. */
bool gait_gltf_follow(gait_gltf *gltf, const char *place, const json_t *object, const char *key,
                      gait_accessor *out);

bool gait_accessor_holds_indices(const gait_accessor *accessor);
uint32_t gait_accessor_index(const gait_accessor *accessor, int64_t item);

/* Points `key` at a copy in floats with `width` components, from 1 to 4; any it lacked are 1. */
bool gait_gltf_unpack(gait_gltf *gltf, json_t *object, const char *key,
                      const gait_accessor *accessor, int64_t width);

#endif
