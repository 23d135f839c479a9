/* Measures a figure, so that any model can be stood in a capsule and walk without its feet
 * sliding. Lengths are the model's own. */
#ifndef GAIT_RENDER_ANIMATION_FIT_H
#define GAIT_RENDER_ANIMATION_FIT_H

#include "render/animation/pose.h"

typedef struct {
    gait_vec3 feet; /* the point that goes on the ground, under the capsule's axis */
    double height;  /* what is scaled to the capsule's; above 0 */
    double reach;   /* of the farthest vertex from the feet */
    double yaw;     /* degrees to turn it by, so that it faces +Z */
} gait_fit;

/* As it stands: in the clip whose name has "idle" in it, or else at rest. The yaw is left at 0. */
gait_fit gait_fit_figure(const gait_model *model, gait_poser *poser);

/* The yaw that its walks and runs ask for, in quarter turns; 0 if they do not say. */
double gait_fit_yaw(const gait_model *model, gait_poser *poser, const gait_fit *fit);

typedef struct {
    double speed;    /* over the ground, at which its feet stay planted; 0 if they do not push */
    gait_vec3 drift; /* of the whole body in a second, if the clip walks away from its start */
    double height;   /* of its highest point above the feet, half way through; roughly */
} gait_stride;

/* Fills one for each clip. */
void gait_fit_strides(const gait_model *model, gait_poser *poser, const gait_fit *fit,
                      gait_stride *strides);

/* The point of the model to put at the feet. The style moves the character, so a clip that walks
 * away from its start is held in place. */
gait_vec3 gait_fit_anchor(const gait_rig *rig, const gait_fit *fit, const gait_stride *strides,
                          const gait_clip_layer *layers, size_t count);

#endif
