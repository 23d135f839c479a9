/* Blob shadows, lines and labels. They go onto the finished picture, at its full size whatever the
 * quality, and their shaders hide them by reading the depth buffer. */
#ifndef GAIT_RENDER_OVERLAY_OVERLAY_H
#define GAIT_RENDER_OVERLAY_OVERLAY_H

#include "render/draw/view.h"
#include "render/gpu/shaders.h"
#include "render/overlay/font.h"
#include "render/overlay/quads.h"

typedef struct {
    gait_font *font;
    GLuint vertex_array, buffer;
    gait_quads vertices;
} gait_overlay;

/* False if there is no memory. Free it either way. */
bool gait_overlay_start(gait_overlay *overlay, const char *font);
void gait_overlay_free(gait_overlay *overlay);

void gait_overlay_draw(gait_overlay *overlay, const gait_draw_list *draw_list,
                       const gait_render_view *view, const gait_shaders *shaders);

#endif
