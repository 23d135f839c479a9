/* What model/model.h promises of every model, for tests and fuzzing. */
#ifndef GAIT_TESTS_SOUNDNESS_H
#define GAIT_TESTS_SOUNDNESS_H

#include "base/math/vec3.h"
#include "model/model.h"

static inline bool all_finite(const float *numbers, size_t count)
{
    for (size_t i = 0; numbers && i < count; i++) {
        if (!isfinite(numbers[i])) return false;
    }
    return true;
}

static inline const char *part_flaw(const gait_model *model, const gait_part *part)
{
    size_t vertices = part->vertex_count;
    if (part->triangle_count == 0 || !part->positions) return "a part is empty";
    if (!all_finite(part->positions, 3 * vertices) || !all_finite(part->normals, 3 * vertices) ||
        !all_finite(part->uvs, 2 * vertices) || !all_finite(part->weights, 4 * vertices)) {
        return "a number is not finite";
    }
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
        if (part->indices[i] >= vertices) return "an index is out of range";
    }
    for (uint32_t i = 0; i < part->surface_count; i++) {
        gait_submesh surface = part->surfaces[i];
        if (surface.first_triangle + surface.triangle_count > part->triangle_count ||
            surface.material < -1 || surface.material >= (int32_t)model->material_count) {
            return "a surface is out of range";
        }
    }
    return part->entity < (int32_t)model->entity_count ? NULL : "an entity is out of range";
}

static inline const char *binding_flaw(const gait_rig *rig, const gait_part *part)
{
    if (part->node >= (int32_t)rig->node_count || part->skin >= (int32_t)rig->skin_count) {
        return "a part's node or skin is out of range";
    }
    for (size_t i = 0; part->skin >= 0 && i < 4 * (size_t)part->vertex_count; i++) {
        if (part->joints[i] >= rig->skins[part->skin].joint_count) return "a joint is out of range";
    }
    for (uint32_t i = 0; i < part->target_count; i++) {
        const gait_morph_target *target = &part->targets[i];
        if (target->morph >= rig->morph_count ||
            target->vertices[target->count - 1] >= part->vertex_count ||
            !all_finite(target->offsets, 6 * (size_t)target->count)) {
            return "a morph target is out of range";
        }
    }
    return NULL;
}

static inline const char *clip_flaw(const gait_rig *rig, const gait_clip *clip)
{
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_track *track = &clip->tracks[i];
        size_t numbers = track->key_count * gait_track_width(track->kind);
        if (track->node >= rig->node_count || numbers == 0 ||
            (track->kind == GAIT_TRACK_WEIGHT && track->morph >= rig->morph_count)) {
            return "a track is out of range";
        }
        if (!all_finite(track->times, track->key_count) || !all_finite(track->values, numbers) ||
            !all_finite(track->tangents, 2 * numbers)) {
            return "a key is not finite";
        }
    }
    return NULL;
}

/* NULL if there is none. */
static inline const char *model_flaw(const gait_model *model)
{
    for (uint32_t i = 0; i < model->part_count; i++) {
        const char *flaw = part_flaw(model, &model->parts[i]);
        if (!flaw) flaw = binding_flaw(&model->rig, &model->parts[i]);
        if (flaw) return flaw;
    }
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        const char *flaw = clip_flaw(&model->rig, &model->rig.clips[i]);
        if (flaw) return flaw;
    }
    for (uint32_t i = 0; i < model->material_count; i++) {
        const gait_material *material = &model->materials[i];
        if (!all_finite(material->color, 4)) return "a colour is not finite";
        if (material->image >= (int32_t)model->image_count) return "an image is out of range";
    }
    for (uint32_t i = 0; i < model->entity_count; i++) {
        const gait_model_entity *entity = &model->entities[i];
        if (!v3_is_finite(entity->position) || !isfinite(entity->yaw))
            return "an entity is nowhere";
    }
    bool finite =
        v3_is_finite(model->min) && v3_is_finite(model->max) && v3_is_finite(model->spawn);
    return model->part_count > 0 && finite ? NULL : "the model has no parts, or no bounds";
}

#endif
