/* The `rig` that a script's `animate` gets: a plain table, kept from frame to frame. It lists the
 * model's clips, and the script fills in which of them play. See scripts/types/rig.lua. */
#ifndef GAIT_APP_SCENE_FIGURE_RIG_H
#define GAIT_APP_SCENE_FIGURE_RIG_H

#include "app/scene/figure_models.h"
#include "base/math/quat.h"
#include "game/desc.h"

/* What a script last asked of a figure. */
typedef struct {
    gait_clip_layer layers[GAIT_MAX_CLIP_LAYERS];
    size_t layer_count;
    double scale, squash, yaw;
    gait_pose posture; /* of the model's feet, in the character's own axes */
} gait_figure_motion;

static inline gait_figure_motion gait_figure_at_rest(const gait_figure_model *model)
{
    return (gait_figure_motion){
        .scale = 1.0, .squash = 1.0, .yaw = model->fit.yaw, .posture.rotation = GAIT_NO_ROTATION};
}

/* Models face +Z, and characters -Z. */
static inline gait_quat gait_figure_facing(double yaw)
{
    return gait_quat_about(GAIT_UP, 180.0 + yaw);
}

/* Runs the script for one figure that stands `height` metres tall. If the script fails, `motion`
 * is left as it was. */
void gait_figure_animate(gait_game *game, size_t index, gait_figure_model *model, double height,
                         double dt, gait_figure_motion *motion);

#endif
