/* Draws the items that have one role and lie in one frustum, in as few calls as it can. */
#ifndef GAIT_RENDER_PASSES_PASS_H
#define GAIT_RENDER_PASSES_PASS_H

#include "render/gpu/shaders.h"
#include "render/gpu/texture.h"
#include "render/passes/counts.h"
#include "render/passes/draw_items.h"

typedef struct {
    const gait_draw_items *items;
    const gait_shaders *shaders;
    gait_render_counts counts;
    GLuint placement_buffer, samplers[GAIT_SAMPLERS];
    GAIT_ARRAY(const gait_draw_item *) chosen;
    GAIT_ARRAY(gait_draw_instance) placements; /* one for each of the chosen */
} gait_pass;

/* Chooses what to draw, and says how many items that is. An item is left out if its radius is
 * less than `least_radius` plus `least_angle` times its distance: it would not show. */
size_t gait_pass_choose(gait_pass *pass, gait_draw_item_role role, const gait_frustum *frustum,
                        float least_radius, float least_angle);

/* Draws what was chosen for `role` into the bound framebuffer. */
void gait_pass_draw(gait_pass *pass, gait_draw_item_role role, mat4 to_clip);

void gait_pass_free(gait_pass *pass);

#endif
