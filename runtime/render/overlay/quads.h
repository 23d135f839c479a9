/* The quads that the overlay gathers for one frame, in the picture's own coordinates. */
#ifndef GAIT_RENDER_OVERLAY_QUADS_H
#define GAIT_RENDER_OVERLAY_QUADS_H

#include "render/draw/draw_list.h"

/* As overlay.vert takes it. */
typedef struct {
    float x, y;         /* pixels from the middle of the picture */
    float nearness;     /* 1 over its depth */
    float hidden;       /* how much of it shows behind geometry */
    float u, v, detail; /* `v_shape` in each one's fragment shader, which says what they mean */
    gait_srgba color;
} gait_overlay_vertex;

/* Six vertices for each quad. All zero is empty. */
typedef GAIT_ARRAY(gait_overlay_vertex) gait_quads;

/* The corners go round it. Past a frame's limit, or with no memory, it is left out. */
void gait_quads_add(gait_quads *quads, const gait_overlay_vertex corners[4]);

#endif
