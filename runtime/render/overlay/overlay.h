/* Spots, lines and labels. They go onto the finished picture, at its full size whatever the
 * quality, and their shaders hide them by reading the scene's depth. */
#ifndef GAIT_RENDER_OVERLAY_OVERLAY_H
#define GAIT_RENDER_OVERLAY_OVERLAY_H

#include "render/draw/view.h"
#include "render/gpu/shaders.h"
#include "render/overlay/font.h"

/* As overlay.vert takes it. */
typedef struct {
    float x, y;         /* pixels from the middle of the picture */
    float nearness;     /* 1 over its depth */
    float hidden;       /* how much of it shows behind geometry */
    float u, v, detail; /* `v_shape` in each one's fragment shader, which says what they mean */
    gait_srgba color;
} gait_overlay_vertex;

typedef struct {
    gait_font *font;
    GLuint vertex_array, buffer;
    GAIT_ARRAY(gait_overlay_vertex) vertices;
} gait_overlay;

/* False if there is no memory. Free it either way. */
bool gait_overlay_start(gait_overlay *overlay, const char *font);
void gait_overlay_free(gait_overlay *overlay);

void gait_overlay_draw(gait_overlay *overlay, const gait_draw_list *draw_list,
                       const gait_render_view *view, const gait_shaders *shaders);

/* What the two files that fill it share. */

/* Right, up and ahead of the camera. */
gait_vec3 gait_overlay_seen(const gait_render_view *view, gait_vec3 point);
/* The corners go round it. */
void gait_overlay_add_quad(gait_overlay *overlay, const gait_overlay_vertex corners[4]);
void gait_overlay_add_labels(gait_overlay *overlay, const gait_draw_list *draw_list,
                             const gait_render_view *view);

#endif
