#include "render/animation/palette.h"

#include <cglm/cglm.h>
#include <string.h>

uint32_t gait_palette_first_joint(const gait_rig *rig, uint32_t skin)
{
    uint32_t first = rig->node_count;
    for (uint32_t i = 0; i < skin; i++) first += rig->skins[i].joint_count;
    return first;
}

static bool add_joint(gait_palette *palette, const gait_node_pose *node, const float *inverse_bind)
{
    if (!gait_array_reserve(NULL, palette, palette->count + 12)) return false;
    mat4 joint, bind;
    memcpy(joint, node->m, sizeof joint);
    if (inverse_bind) {
        memcpy(bind, inverse_bind, sizeof bind);
        glm_mat4_mul(joint, bind, joint);
    }
    for (int i = 0; i < 12; i++) palette->items[palette->count++] = joint[i % 4][i / 4];
    return true;
}

bool gait_palette_add_joints(gait_palette *palette, const gait_rig *rig,
                             const gait_node_pose *nodes)
{
    for (uint32_t i = 0; i < rig->node_count; i++) {
        if (!add_joint(palette, &nodes[i], NULL)) return false;
    }
    for (uint32_t k = 0; k < rig->skin_count; k++) {
        const gait_skin *skin = &rig->skins[k];
        for (size_t i = 0; i < skin->joint_count; i++) {
            if (!add_joint(palette, &nodes[skin->nodes[i]], &skin->inverse_binds[i * 16])) {
                return false;
            }
        }
    }
    return true;
}

static void blend_target(float *rows, const gait_morph_target *target, float weight)
{
    for (size_t i = 0; weight != 0.0f && i < target->count; i++) {
        float *position = &rows[8 * (size_t)target->vertices[i]], *normal = position + 4;
        glm_vec3_muladds(&target->offsets[6 * i], weight, position);
        glm_vec3_muladds(&target->offsets[6 * i + 3], weight, normal);
    }
}

bool gait_palette_add_offsets(gait_palette *palette, const gait_model *model, const float *weights)
{
    for (const gait_part *part = model->parts; part != model->parts + model->part_count; part++) {
        size_t count = 4 * (size_t)gait_palette_offset_rows(part);
        if (count == 0) continue;
        if (!gait_array_reserve(NULL, palette, palette->count + count)) return false;
        float *rows = memset(&palette->items[palette->count], 0, count * sizeof *rows);
        palette->count += count;
        for (uint32_t i = 0; i < part->target_count; i++) {
            blend_target(rows, &part->targets[i], weights[part->targets[i].morph]);
        }
    }
    return true;
}
