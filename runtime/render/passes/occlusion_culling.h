/* Leaves out triangles that would colour no pixel: those behind others, and those that fall between
 * pixel centres. A software renderer spends several times as long on finding that out as this does.
 * It keeps a rough depth buffer of its own, and errs toward drawing, so the picture is the same.
 * It assumes one sample a pixel. Nothing here touches OpenGL. */
#ifndef GAIT_RENDER_PASSES_OCCLUSION_CULLING_H
#define GAIT_RENDER_PASSES_OCCLUSION_CULLING_H

#include "render/passes/draw_items.h"

/* All zero is ready. */
typedef struct {
    int width, height;
    float near;
    vec4 to_screen[3];
    GAIT_ARRAY(int16_t) depths;   /* nothing farther than this shows at the pixel */
    GAIT_ARRAY(uint32_t) indices; /* of the triangles that were kept */
    GAIT_ARRAY(struct gait_screen_vertex) vertices;
} gait_occlusion_culler;

/* Starts an empty picture. False if there is no memory. */
bool gait_occlusion_begin(gait_occlusion_culler *culler, const gait_render_view *view, int width,
                          int height);

/* True if all of the item's bounds are behind what has been added. */
bool gait_occlusion_hides(const gait_occlusion_culler *culler, const gait_draw_item *item);

/* Adds an item that is not posed, drawn at `lod`. Near items should come first. The triangles that
 * may show are appended to `indices`, nearest first. False if there is no memory. */
bool gait_occlusion_add(gait_occlusion_culler *culler, const gait_draw_item *item,
                        const gait_draw_instance *placement, gait_lod lod);

void gait_occlusion_free(gait_occlusion_culler *culler);

#endif
