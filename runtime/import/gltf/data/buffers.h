/* A glTF's buffers and their views. A buffer is in the GLB, in the JSON or in a file beside it. */
#ifndef GAIT_IMPORT_GLTF_DATA_BUFFERS_H
#define GAIT_IMPORT_GLTF_DATA_BUFFERS_H

#include "base/text/text.h"
#include "import/gltf/file/document.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t stride; /* 0 if its items follow each other closely */
} gait_gltf_view;

typedef struct {
    gait_gltf *gltf;
    gait_gltf_view *buffers; /* with no bytes where the file leaves them out */
    gait_gltf_view *views;   /* with no bytes until they are asked for */
} gait_gltf_buffers;

/* Reads them all, into scratch memory. `binary` is a GLB's chunk, and must outlast them. */
bool gait_gltf_read_buffers(gait_gltf *gltf, const gait_text *binary, gait_gltf_buffers *out);

/* The view that `object` names as its "bufferView", decompressed. `place` is where `object` is. */
bool gait_gltf_view_of(gait_gltf_buffers *buffers, const char *place, const json_t *object,
                       gait_gltf_view *out);

#endif
