/* Colliders that follow a character, and where things are between two ticks. */
#ifndef GAIT_SIM_SCENE_ATTACHMENTS_H
#define GAIT_SIM_SCENE_ATTACHMENTS_H

#include "sim/scene/scene.h"

/* `id` is neither a body nor a character. It follows the character's feet, basis and walker->yaw.
 * False if there is no memory. */
bool gait_scene_attach(gait_scene *scene, gait_collider_id character, gait_collider_id id,
                       gait_pose offset);
void gait_scene_detach(gait_scene *scene, gait_collider_id id);

/* Brings what is attached to a character up to date, or to any if NULL, as steps and ticks do.
 * Returns how many things that is. */
size_t gait_scene_follow(gait_scene *scene, const gait_walker *walker);

/* From the tick before (0) to the latest (1). A character's is its feet, and its basis * yaw. */
gait_pose gait_scene_blended_pose(const gait_scene *scene, gait_collider_id id, double blend);

/* The same for a character's yaw, the short way round. */
static inline double gait_blended_yaw(const gait_walker *walker, double blend)
{
    return walker->yaw - remainder(walker->yaw - walker->previous_yaw, 360.0) * (1.0 - blend);
}

#endif
