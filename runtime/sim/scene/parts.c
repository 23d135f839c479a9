#include "sim/scene/parts.h"

#include "sim/scene/entities.h"
#include <string.h>

static gait_entity_desc describe_part(gait_asset *asset, uint32_t index, gait_pose pose,
                                      const char *layer)
{
    const gait_part *part = &asset->model->parts[index];
    gait_entity_desc desc = gait_entity_defaults();
    desc.pose = pose;
    desc.name = *part->name && strlen(part->name) < GAIT_SCENE_MAX_TEXT ? part->name : NULL;
    desc.layer = part->role == GAIT_PART_LIQUID ? GAIT_LIQUID_LAYER : layer;
    desc.appearance.asset = asset;
    desc.appearance.part = index;
    desc.appearance.visible =
        part->role != GAIT_PART_COLLISION_ONLY && part->role != GAIT_PART_TRIGGER;
    desc.solid = gait_part_collides(part);
    desc.trigger = part->role == GAIT_PART_TRIGGER || part->role == GAIT_PART_LIQUID;
    return desc;
}

bool gait_scene_add_parts(gait_scene *scene, gait_asset *asset, gait_pose pose, const char *layer,
                          gait_collider_id *ids, gait_error *error)
{
    for (uint32_t i = 0; i < asset->model->part_count; i++) {
        gait_entity_desc desc = describe_part(asset, i, pose, layer);
        if (gait_scene_add(scene, &desc, &ids[i], error)) continue;
        while (i-- > 0) gait_scene_remove(scene, ids[i]);
        return false;
    }
    return true;
}

gait_bounds gait_parts_bounds(const gait_model *model, gait_pose pose)
{
    if (gait_quat_equal(pose.rotation, GAIT_NO_ROTATION)) {
        return (gait_bounds){gait_parts_place(pose, model->min),
                             gait_parts_place(pose, model->max)};
    }
    bool any_collides = false;
    for (uint32_t i = 0; i < model->part_count; i++)
        any_collides |= gait_part_collides(&model->parts[i]);

    gait_bounds bounds = {v3(HUGE_VAL, HUGE_VAL, HUGE_VAL), v3(-HUGE_VAL, -HUGE_VAL, -HUGE_VAL)};
    for (const gait_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (any_collides && !gait_part_collides(part)) continue;
        for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
            gait_vec3 corner =
                gait_parts_place(pose, v3_add(model->origin, gait_part_corner(part, i)));
            bounds = (gait_bounds){v3_min(bounds.min, corner), v3_max(bounds.max, corner)};
        }
    }
    return bounds;
}
