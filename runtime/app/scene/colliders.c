#include "app/scene/colliders.h"

#include "sim/scene/attachments.h"

static const gait_srgba UNPAINTED = {0.80f, 0.80f, 0.80f, 1.0f};
static const gait_srgba UNPAINTED_MOVER = {0.93f, 0.66f, 0.36f, 1.0f};
static const gait_srgba AS_MODELLED = {1.0f, 1.0f, 1.0f, 1.0f};
static const float TRIGGER_OPACITY = 0.35f;

static bool has_own_colors(const gait_appearance *appearance)
{
    if (!appearance->asset) return false;
    const gait_part *part = &appearance->asset->model->parts[appearance->part];
    for (uint32_t i = 0; i < part->surface_count; i++) {
        if (part->surfaces[i].material >= 0) return true;
    }
    return part->colors != NULL;
}

static gait_srgba color_of(const gait_collider *collider, const gait_appearance *appearance,
                           bool moves)
{
    bool painted = has_own_colors(appearance);
    gait_srgba color = appearance->has_color ? gait_srgba_of(appearance->color)
                       : painted             ? AS_MODELLED
                       : moves               ? UNPAINTED_MOVER
                                             : UNPAINTED;
    /* What can be walked through must not look like a wall. */
    if (collider->traits.trigger && !painted && color.a >= 1.0f) color.a = TRIGGER_OPACITY;
    return color;
}

static void shape_as_capsule(gait_instance *instance, gait_capsule capsule)
{
    gait_vec3 middle = v3_lerp(capsule.a, capsule.b, 0.5), half = v3_sub(capsule.b, middle);
    instance->shape = GAIT_DRAW_CAPSULE;
    instance->size = v3(capsule.radius, v3_length(half), 0.0);
    instance->position = v3_add(instance->position, gait_quat_rotate(instance->rotation, middle));
    if (instance->size.y == 0.0) return;
    instance->rotation =
        gait_quat_multiply(instance->rotation, gait_quat_between(GAIT_UP, v3_normalized(half)));
}

void gait_draw_collider(gait_draw_list *draw_list, const gait_scene *scene,
                        const gait_collider *collider, double blend)
{
    const gait_appearance *appearance = &gait_scene_properties(scene, collider->id)->appearance;
    bool attached = collider->traits.owner.slot != 0;
    bool moves = attached || gait_entity_of(&scene->dynamics, collider->id)->motion != GAIT_FIXED;
    gait_pose pose = gait_scene_blended_pose(scene, collider->id, blend);
    gait_instance instance = {.position = pose.position,
                              .rotation = pose.rotation,
                              .color = color_of(collider, appearance, moves),
                              .finish = attached ? GAIT_FINISH_PLAIN
                                        : moves  ? GAIT_FINISH_MOVING
                                                 : GAIT_FINISH_GRID};
    if (appearance->asset) {
        instance.shape = GAIT_DRAW_MODEL;
        instance.size = v3(1.0, 1.0, 1.0);
        instance.model = appearance->asset->model;
        instance.part = (int)appearance->part;
    } else if (collider->kind == GAIT_SHAPE_BOX) {
        instance.size = collider->half_extents;
    } else if (collider->kind != GAIT_SHAPE_MESH) {
        shape_as_capsule(&instance, collider->capsule);
    }
    gait_draw_list_add(draw_list, &instance);
}
