#include "sim/scene/attachments.h"

static gait_attachment *attachment_of(const gait_scene *scene, gait_collider_id id)
{
    uint32_t place = id.slot != 0 ? gait_scene_properties(scene, id)->attachment : 0;
    return place > 0 ? &scene->attachments.items[place - 1] : NULL;
}

static gait_walker *carrier_of(const gait_scene *scene, gait_collider_id id)
{
    return gait_scene_walker(scene, gait_world_find(scene->world, id)->traits.owner);
}

static gait_pose walker_pose(const gait_walker *walker, double blend)
{
    gait_pose before = {walker->previous_position, walker->previous_basis};
    gait_pose now = {walker->state->position, walker->state->basis};
    gait_pose pose = gait_pose_blend(before, now, blend);
    double yaw = blend < 1.0 ? gait_blended_yaw(walker, blend) : walker->yaw;
    if (yaw != 0.0)
        pose.rotation = gait_quat_multiply(pose.rotation, gait_quat_about(GAIT_UP, yaw));
    return pose;
}

static gait_pose attached_pose(const gait_walker *walker, gait_pose offset, double blend)
{
    gait_pose feet = walker_pose(walker, blend);
    return (gait_pose){v3_add(feet.position, gait_quat_rotate(feet.rotation, offset.position)),
                       gait_quat_multiply(feet.rotation, offset.rotation)};
}

static void follow(gait_scene *scene, const gait_attachment *attachment)
{
    gait_pose pose = attached_pose(carrier_of(scene, attachment->id), attachment->offset, 1.0);
    gait_pose now = gait_dynamics_pose(&scene->dynamics, attachment->id);
    /* The world normalises rotations, so those are never quite equal. */
    if (!v3_equal(pose.position, now.position) ||
        gait_quat_angle(pose.rotation, now.rotation) > 1e-5) {
        gait_dynamics_teleport(&scene->dynamics, attachment->id, pose);
    }
}

size_t gait_scene_follow(gait_scene *scene, const gait_walker *walker)
{
    if (!walker) {
        for (size_t i = 0; i < scene->attachments.count; i++)
            follow(scene, &scene->attachments.items[i]);
        return scene->attachments.count;
    }
    size_t count = 0;
    for (const gait_attachment *attachment = attachment_of(scene, walker->attached); attachment;
         attachment = attachment_of(scene, attachment->next)) {
        follow(scene, attachment);
        count++;
    }
    return count;
}

static void set_carrier(gait_scene *scene, gait_collider_id id, gait_collider_id carrier)
{
    gait_collider_traits traits = gait_world_find(scene->world, id)->traits;
    traits.owner = carrier;
    gait_dynamics_set_traits(&scene->dynamics, id, &traits);
}

bool gait_scene_attach(gait_scene *scene, gait_collider_id character, gait_collider_id id,
                       gait_pose offset)
{
    size_t count = scene->attachments.count;
    if (!gait_array_reserve(&scene->world->allocator, &scene->attachments, count + 1)) return false;
    gait_scene_detach(scene, id);
    gait_walker *walker = gait_scene_walker(scene, character);
    gait_attachment *attachment = &scene->attachments.items[scene->attachments.count++];
    *attachment = (gait_attachment){id, offset, walker->attached, scene->owner};
    gait_scene_properties(scene, id)->attachment = (uint32_t)scene->attachments.count;
    walker->attached = id;
    set_carrier(scene, id, character);
    follow(scene, attachment);
    return true;
}

void gait_scene_detach(gait_scene *scene, gait_collider_id id)
{
    gait_attachment *attachment = attachment_of(scene, id);
    if (!attachment) return;
    gait_collider_id *link = &carrier_of(scene, id)->attached;
    while (!gait_collider_equal(*link, id)) link = &attachment_of(scene, *link)->next;
    *link = attachment->next;

    *attachment = scene->attachments.items[--scene->attachments.count];
    gait_scene_properties(scene, attachment->id)->attachment =
        gait_scene_properties(scene, id)->attachment;
    gait_scene_properties(scene, id)->attachment = 0;
    set_carrier(scene, id, (gait_collider_id){0});
}

gait_pose gait_scene_blended_pose(const gait_scene *scene, gait_collider_id id, double blend)
{
    const gait_dynamics *dynamics = &scene->dynamics;
    const gait_walker *walker = gait_walker_of(dynamics, id);
    if (walker) return walker_pose(walker, blend);

    gait_pose now = gait_dynamics_pose(dynamics, id);
    if (blend >= 1.0) return now;
    const gait_attachment *attachment = attachment_of(scene, id);
    if (attachment) return attached_pose(carrier_of(scene, id), attachment->offset, blend);
    const gait_body *body = gait_body_of(dynamics, id);
    if (body) return gait_pose_blend(body->previous, now, blend);
    const gait_platform *platform = gait_platform_of(dynamics, id);
    return platform ? gait_pose_blend(platform->previous, now, blend) : now;
}
