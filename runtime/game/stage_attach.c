/* Colliders that follow a character, and poses between ticks. */
#include "game/stage.h"

static gait_attachment *attachment_of(const gait_stage *stage, gait_collider_id id)
{
    uint32_t place = id.slot != 0 ? gait_stage_prop(stage, id)->attachment : 0;
    return place > 0 ? &stage->attachments.items[place - 1] : NULL;
}

static gait_walker *owner_of(const gait_stage *stage, gait_collider_id id)
{
    return gait_stage_walker(stage, gait_world_find(stage->world, id)->traits.owner);
}

static gait_pose walker_pose(const gait_walker *walker, double blend)
{
    gait_pose before = {walker->previous_position, walker->previous_basis};
    gait_pose now = {walker->state->position, walker->state->basis};
    gait_pose pose = gait_pose_blend(before, now, blend);
    double yaw = walker->yaw;
    if (blend < 1.0) yaw -= (1.0 - blend) * remainder(walker->yaw - walker->previous_yaw, 360.0);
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

static void follow(gait_stage *stage, const gait_attachment *attachment)
{
    gait_pose pose = attached_pose(owner_of(stage, attachment->id), attachment->offset, 1.0);
    gait_pose now = gait_dynamics_pose(&stage->dynamics, attachment->id);
    /* The world normalises rotations, so those are never quite equal. */
    if (!v3_equal(pose.position, now.position) ||
        gait_quat_angle(pose.rotation, now.rotation) > 1e-5) {
        gait_dynamics_teleport(&stage->dynamics, attachment->id, pose);
    }
}

size_t gait_stage_follow(gait_stage *stage, const gait_walker *walker)
{
    if (!walker) {
        for (size_t i = 0; i < stage->attachments.count; i++)
            follow(stage, &stage->attachments.items[i]);
        return stage->attachments.count;
    }
    size_t count = 0;
    for (const gait_attachment *attachment = attachment_of(stage, walker->attached); attachment;
         attachment = attachment_of(stage, attachment->next)) {
        follow(stage, attachment);
        count++;
    }
    return count;
}

static void set_owner(gait_stage *stage, gait_collider_id id, gait_collider_id owner)
{
    gait_collider_traits traits = gait_world_find(stage->world, id)->traits;
    traits.owner = owner;
    gait_dynamics_set_traits(&stage->dynamics, id, &traits);
}

bool gait_stage_attach(gait_stage *stage, gait_collider_id character, gait_collider_id id,
                       gait_pose offset)
{
    size_t count = stage->attachments.count;
    if (!gait_array_reserve(&stage->world->allocator, &stage->attachments, count + 1)) return false;
    gait_stage_detach(stage, id);
    gait_walker *walker = gait_stage_walker(stage, character);
    gait_attachment *attachment = &stage->attachments.items[stage->attachments.count++];
    *attachment = (gait_attachment){id, offset, walker->attached, stage->maker};
    gait_stage_prop(stage, id)->attachment = (uint32_t)stage->attachments.count;
    walker->attached = id;
    set_owner(stage, id, character);
    follow(stage, attachment);
    return true;
}

void gait_stage_detach(gait_stage *stage, gait_collider_id id)
{
    gait_attachment *attachment = attachment_of(stage, id);
    if (!attachment) return;
    gait_collider_id *link = &owner_of(stage, id)->attached;
    while (!gait_collider_equal(*link, id)) link = &attachment_of(stage, *link)->next;
    *link = attachment->next;

    *attachment = stage->attachments.items[--stage->attachments.count];
    gait_stage_prop(stage, attachment->id)->attachment = gait_stage_prop(stage, id)->attachment;
    gait_stage_prop(stage, id)->attachment = 0;
    set_owner(stage, id, (gait_collider_id){0});
}

gait_pose gait_stage_blended_pose(const gait_stage *stage, gait_collider_id id, double blend)
{
    const gait_dynamics *dynamics = &stage->dynamics;
    const gait_walker *walker = gait_walker_of(dynamics, id);
    if (walker) return walker_pose(walker, blend);

    gait_pose now = gait_dynamics_pose(dynamics, id);
    if (blend >= 1.0) return now;
    const gait_attachment *attachment = attachment_of(stage, id);
    if (attachment) return attached_pose(owner_of(stage, id), attachment->offset, blend);
    const gait_body *body = gait_body_of(dynamics, id);
    if (body) return gait_pose_blend(body->previous, now, blend);
    const gait_platform *platform = gait_platform_of(dynamics, id);
    return platform ? gait_pose_blend(platform->previous, now, blend) : now;
}
