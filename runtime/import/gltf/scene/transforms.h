/* Where a glTF's nodes and instances lie within their parents. */
#ifndef GAIT_IMPORT_GLTF_SCENE_TRANSFORMS_H
#define GAIT_IMPORT_GLTF_SCENE_TRANSFORMS_H

#include "import/common/affine.h"
#include "import/gltf/data/accessors.h"

/* False, with the error filled, if the node's transform is not written as one. */
bool gait_gltf_node_transform(gait_gltf *gltf, const char *place, const json_t *node,
                              gait_affine *out);

/* Sets the translation, rotation and scale from a node whose transform is sound. */
void gait_gltf_rest_pose(const json_t *node, gait_node *out);

/* The copies of a node's mesh that EXT_mesh_gpu_instancing asks for, or else just one. */
typedef struct {
    size_t count;
    gait_gltf_array translations, rotations, scales;
} gait_gltf_instances;

bool gait_gltf_instances_of(gait_gltf_accessors *accessors, const char *place, const json_t *node,
                            gait_gltf_instances *out);

/* Where a copy lies if its node has the transform `node`. */
gait_affine gait_gltf_instance_at(const gait_gltf_instances *instances, size_t index,
                                  const gait_affine *node);

#endif
