/* The buffers that a frame is drawn into before it is finished onto the caller's. */
#ifndef GAIT_RENDER_GPU_TARGETS_H
#define GAIT_RENDER_GPU_TARGETS_H

#include "render/draw/quality.h"
#include <glad/gl.h>

typedef struct {
    int width, height;
    GLuint framebuffer; /* the one to draw into: `resolved`, unless it has samples */
    GLuint resolved;    /* holds `color` and `depth` */
    GLuint color, depth;
    GLuint samples[2];
    GLuint occlusion_framebuffer, occlusion; /* half the size each way */
} gait_targets;

/* `targets` starts as all zero, and is so again once freed. Remakes them if the size changed. */
void gait_targets_fit(gait_targets *targets, const gait_quality_settings *settings, int width,
                      int height);

/* Brings what was drawn into `color` and `depth`. */
void gait_targets_resolve(const gait_targets *targets);

void gait_targets_free(gait_targets *targets);

#endif
