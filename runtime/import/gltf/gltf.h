/* A glTF is read and checked here before assimp sees it. Left to itself assimp drops faces with bad
 * indices, ignores extensions that it lacks, and seldom says where a fault is. */
#ifndef GAIT_IMPORT_GLTF_GLTF_H
#define GAIT_IMPORT_GLTF_GLTF_H

#include "import/common/importer.h"

bool gait_read_gltf(gait_importer *importer);

#endif
