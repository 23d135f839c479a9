/* A glTF's animations, as the clips of a rig. */
#ifndef GAIT_IMPORT_GLTF_CLIPS_H
#define GAIT_IMPORT_GLTF_CLIPS_H

#include "import/gltf/scene/tree.h"

/* The model's rig has the tree's nodes, after its root. The morphs of its node i are those from
 * first_morphs[i] up to first_morphs[i + 1]. */
bool gait_gltf_add_clips(const gait_gltf_tree *tree, const uint32_t *first_morphs);

#endif
