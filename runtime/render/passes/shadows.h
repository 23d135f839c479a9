/* The sun's shadow maps: squares of growing size around the camera, side by side in one texture.
 * They move in large steps and do not turn with the view, so the level's own shadows are drawn
 * once and kept. A step draws the strip that it uncovers, and each frame draws what moves. */
#ifndef GAIT_RENDER_PASSES_SHADOWS_H
#define GAIT_RENDER_PASSES_SHADOWS_H

#include "render/passes/pass.h"

/* From `low` up to, and not including, `high`. */
typedef struct {
    int low[2], high[2];
} gait_texel_box;

typedef struct {
    uint64_t key;         /* of what the kept map shows */
    double steps[2];      /* where it is */
    gait_texel_box dirty; /* what moving things have covered in the live map */
} gait_cascade;

typedef struct {
    GLuint kept, live, kept_framebuffer, live_framebuffer;
    gait_cascade cascades[GAIT_MAX_CASCADES];
} gait_shadows;

/* `shadows` starts as all zero, and is so again once freed. Makes its textures when first used.
 * Gives each map's centre, in sun space. */
void gait_shadows_draw(gait_shadows *shadows, const gait_quality_settings *settings,
                       const gait_render_view *view, gait_pass *pass,
                       vec4 centers[GAIT_MAX_CASCADES]);
void gait_shadows_free(gait_shadows *shadows);

#endif
