/* The blend shapes of an FBX mesh, as morph targets. */
#ifndef GAIT_IMPORT_ASSIMP_MORPHS_H
#define GAIT_IMPORT_ASSIMP_MORPHS_H

#include "import/common/affine.h"
#include "import/fbx/skeleton.h"
#include <assimp/mesh.h>

/* The draft holds this mesh alone, moved by `placement`. `node` is the rig's. */
void gait_assimp_add_targets(const gait_fbx_skeleton *skeleton, uint32_t node,
                             const struct aiMesh *mesh, const gait_affine *placement,
                             gait_draft *draft);

#endif
