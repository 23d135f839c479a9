/* Draws the items that have one role and lie in one frustum, in as few calls as it can. */
#ifndef GAIT_RENDER_PASSES_PASS_H
#define GAIT_RENDER_PASSES_PASS_H

#include "render/gpu/shaders.h"
#include "render/gpu/texture.h"
#include "render/passes/choice.h"
#include "render/passes/counts.h"

typedef struct {
    const gait_draw_items *items;
    const gait_shaders *shaders;
    gait_render_counts counts;
    GLuint placement_buffer, culled_index_buffer, samplers[GAIT_SAMPLERS];
    gait_choice chosen;
    GAIT_ARRAY(gait_draw_instance) placements; /* one for each of the chosen */
} gait_pass;

/* Draws into the bound framebuffer, and leaves what it drew in `chosen`. */
void gait_pass_draw(gait_pass *pass, const gait_choice_desc *desc, mat4 to_clip);

void gait_pass_free(gait_pass *pass);

#endif
