/* Checks that a glTF's meshes reach only data that is there. */
#ifndef GAIT_IMPORT_GLTF_MESHES_H
#define GAIT_IMPORT_GLTF_MESHES_H

#include "import/gltf/document.h"

/* Their attributes and indices. The accessors have been checked. */
bool gait_gltf_check_meshes(gait_gltf *gltf);

#endif
