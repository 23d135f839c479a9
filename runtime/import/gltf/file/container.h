/* From the bytes of a .gltf or a .glb to its JSON. */
#ifndef GAIT_IMPORT_GLTF_FILE_CONTAINER_H
#define GAIT_IMPORT_GLTF_FILE_CONTAINER_H

#include "base/text/text.h"
#include "import/gltf/file/document.h"

/* Sets `root`. Leaves only a GLB's binary chunk in `file`, or nothing. */
bool gait_gltf_parse(gait_gltf *gltf, gait_text *file);

#endif
