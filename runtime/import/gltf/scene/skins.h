/* A glTF's skins, and the joints that move each vertex. */
#ifndef GAIT_IMPORT_GLTF_SCENE_SKINS_H
#define GAIT_IMPORT_GLTF_SCENE_SKINS_H

#include "import/gltf/scene/tree.h"

typedef struct {
    int64_t index;
    const json_t *joints; /* the numbers of their nodes */
    size_t joint_count;   /* 0 for a node with no skin */
    gait_gltf_array inverse_binds;
} gait_gltf_skin;

bool gait_gltf_skin_of(gait_gltf_accessors *accessors, const gait_gltf_node *node,
                       gait_gltf_skin *out);

/* Sixteen numbers, column by column. */
void gait_gltf_inverse_bind(const gait_gltf_skin *skin, size_t joint, float *out);

/* Sets the vertex's four heaviest joints, with weights that add up to 1. False if none moves it; it
 * then follows the first. */
bool gait_gltf_read_weights(const gait_gltf_primitive *primitive, size_t joint_count, size_t vertex,
                            gait_vertex *out);

/* From the space of a skinned mesh to the model's, by way of one joint at rest. False if that is
 * not in the scene. */
bool gait_gltf_joint_transform(const gait_gltf_tree *tree, const gait_gltf_skin *skin, size_t joint,
                               gait_affine *out);

#endif
