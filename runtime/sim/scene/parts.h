/* Putting a model's parts into a scene. */
#ifndef GAIT_SIM_SCENE_PARTS_H
#define GAIT_SIM_SCENE_PARTS_H

#include "sim/scene/scene.h"

/* The layer of every liquid, by which a swimming move finds it. */
#define GAIT_LIQUID_LAYER "water"

/* Adds a collider for each part, and writes their ids to `ids`, which has room for them all. On
 * failure it adds none. `layer` may be NULL. */
bool gait_scene_add_parts(gait_scene *scene, gait_asset *asset, gait_pose pose, const char *layer,
                          gait_collider_id *ids, gait_error *error);

static inline gait_vec3 gait_parts_place(gait_pose pose, gait_vec3 point)
{
    return v3_add(gait_quat_rotate(pose.rotation, point), pose.position);
}

/* The model's `min` and `max`, once it is placed at `pose`. */
gait_bounds gait_parts_bounds(const gait_model *model, gait_pose pose);

#endif
