/* Lays labels out as quads that face the camera. */
#ifndef GAIT_RENDER_OVERLAY_LABELS_H
#define GAIT_RENDER_OVERLAY_LABELS_H

#include "render/draw/view.h"
#include "render/overlay/font.h"
#include "render/overlay/quads.h"

/* Adds a quad for each letter that shows, the farthest label first. */
void gait_labels_lay_out(gait_quads *quads, gait_font *font, const gait_draw_list *draw_list,
                         const gait_render_view *view);

#endif
