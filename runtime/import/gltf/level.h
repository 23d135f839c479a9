/* Makes a level of a glTF's nodes: each becomes a part in the model's space, an entity, or both. */
#ifndef GAIT_IMPORT_GLTF_LEVEL_H
#define GAIT_IMPORT_GLTF_LEVEL_H

#include "import/gltf/placer.h"

bool gait_gltf_make_level(gait_gltf_placer *placer);

#endif
