#include "import/gltf/scene/skins.h"

#include "import/common/rig.h"
#include <stdio.h>

bool gait_gltf_skin_of(gait_gltf_accessors *accessors, const gait_gltf_node *node,
                       gait_gltf_skin *out)
{
    gait_gltf *gltf = accessors->gltf;
    *out = (gait_gltf_skin){.index = gait_gltf_number(node->json, "skin", GAIT_GLTF_ABSENT)};
    const json_t *json = gait_gltf_item(gltf, "skins", out->index);
    if (!json) return true;
    char place[40];
    snprintf(place, sizeof place, "skins[%lld]", (long long)out->index);
    out->joints = json_object_get(json, "joints");
    out->joint_count = json_array_size(out->joints);
    if (out->joint_count > UINT16_MAX) {
        return gait_gltf_refuse_size(gltf, "%s: a skin is limited to %d joints", place, UINT16_MAX);
    }
    const gait_gltf_array *binds = &out->inverse_binds;
    return gait_gltf_array_of(accessors, place, json, "inverseBindMatrices", &out->inverse_binds) &&
           (!binds->bytes || (binds->width == 16 && binds->count >= out->joint_count) ||
            gait_gltf_refuse(gltf, "%s: has no inverse bind matrix for each of its %zu joints",
                             place, out->joint_count));
}

void gait_gltf_inverse_bind(const gait_gltf_skin *skin, size_t joint, float *out)
{
    for (int k = 0; k < 16; k++) out[k] = k % 5 == 0 ? 1.0f : 0.0f;
    gait_gltf_array_floats(&skin->inverse_binds, joint, out, 16);
}

bool gait_gltf_read_weights(const gait_gltf_primitive *primitive, size_t joint_count, size_t vertex,
                            gait_vertex *out)
{
    memset(out->joints, 0, sizeof out->joints);
    memset(out->weights, 0, sizeof out->weights);
    for (int set = 0; set < GAIT_GLTF_JOINT_SETS && primitive->joints[set].bytes; set++) {
        float joints[4] = {0}, weights[4] = {0};
        gait_gltf_array_floats(&primitive->joints[set], vertex, joints, 4);
        gait_gltf_array_floats(&primitive->weights[set], vertex, weights, 4);
        for (int k = 0; k < 4; k++) {
            bool usable = joints[k] >= 0.0f && joints[k] < (float)joint_count && weights[k] < 1e9f;
            if (usable)
                gait_weights_offer(out->joints, out->weights, (uint16_t)joints[k], weights[k]);
        }
    }
    float sum = out->weights[0] + out->weights[1] + out->weights[2] + out->weights[3];
    for (int k = 0; sum > 0.0f && k < 4; k++) out->weights[k] /= sum;
    if (sum == 0.0f) out->weights[0] = 1.0f;
    return sum > 0.0f;
}

bool gait_gltf_joint_transform(const gait_gltf_tree *tree, const gait_gltf_skin *skin, size_t joint,
                               gait_affine *out)
{
    const gait_gltf_node *node = gait_gltf_tree_find(tree, json_array_get(skin->joints, joint));
    if (!node) return false;
    float bind[16];
    gait_gltf_inverse_bind(skin, joint, bind);
    *out = gait_affine_within(&node->facts.to_model, gait_affine_of_matrix(bind));
    return true;
}
