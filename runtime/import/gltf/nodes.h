/* Checks that a glTF's nodes make trees. assimp follows them by recursion, and copies a node that
 * has two parents, so a small file could otherwise overflow its stack or never end. */
#ifndef GAIT_IMPORT_GLTF_NODES_H
#define GAIT_IMPORT_GLTF_NODES_H

#include "import/gltf/document.h"

/* That they make trees, and that there is a scene of them. */
bool gait_gltf_check_nodes(gait_gltf *gltf);

#endif
