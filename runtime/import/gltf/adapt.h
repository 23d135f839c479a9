/* Restates a checked glTF in forms that assimp reads rightly. */
#ifndef GAIT_IMPORT_GLTF_ADAPT_H
#define GAIT_IMPORT_GLTF_ADAPT_H

#include "import/gltf/document.h"

#define GAIT_GLTF_DOCUMENT "model.gltf"

/* After the checks: adds the document that assimp is to read to `files`, by the name above. */
bool gait_gltf_adapt(gait_gltf *gltf);

#endif
