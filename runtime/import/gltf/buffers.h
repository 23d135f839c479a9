/* A glTF's buffers: in the GLB, in a data URI, or in a file beside it. */
#ifndef GAIT_IMPORT_GLTF_BUFFERS_H
#define GAIT_IMPORT_GLTF_BUFFERS_H

#include "import/gltf/document.h"

/* Fills `files` with the buffers, and points their URIs there. Takes over `binary`, a GLB's own. */
bool gait_gltf_read_buffers(gait_gltf *gltf, gait_text *binary);

/* Each takes over its data as a new buffer, and returns the index of a view or an accessor for it,
 * or -1. */
int64_t gait_gltf_add_view(gait_gltf *gltf, gait_text *bytes);
int64_t gait_gltf_add_floats(gait_gltf *gltf, gait_text *floats, const char *type, int64_t count);

#endif
