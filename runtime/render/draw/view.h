/* The camera as the passes of one frame need it. "Relative" means along the world's axes, but
 * measured from the camera: that is what keeps floats precise kilometres from the origin. */
#ifndef GAIT_RENDER_DRAW_VIEW_H
#define GAIT_RENDER_DRAW_VIEW_H

#include "base/math/vec3.h"
#include "render/draw/draw_list.h"
#include <cglm/cglm.h>

/* Inside is where dot(plane.xyz, point) + plane.w >= 0 for every plane. Relative. */
typedef struct {
    vec4 planes[6];
    int plane_count;
} gait_frustum;

typedef struct {
    gait_vec3 position, right, up, forward;
    gait_vec3 sun_axes[3]; /* "sun space": level, then upward, then toward the sun */
    double near;
    double tan_x, tan_y;   /* of half the field of view */
    double skew_x, skew_y; /* the tangents from the middle of the picture to the camera's axis */
    int width, height;
    mat4 to_clip; /* from relative */
    gait_frustum frustum;
} gait_render_view;

/* Makes a usable view of any camera, however odd its numbers. */
void gait_render_view_set(gait_render_view *view, const gait_draw_list *draw_list, int width,
                          int height);

bool gait_frustum_touches_box(const gait_frustum *frustum, const float center[3],
                              const float half[3]);

/* How far a point of the world is right of the picture's middle, above it, and ahead. */
static inline gait_vec3 gait_to_view_space(const gait_render_view *view, gait_vec3 point)
{
    gait_vec3 relative = v3_sub(point, view->position);
    double ahead = v3_dot(relative, view->forward);
    return v3(v3_dot(relative, view->right) + ahead * view->skew_x,
              v3_dot(relative, view->up) + ahead * view->skew_y, ahead);
}

/* How many pixels high a metre looks from a metre away. */
static inline double gait_render_view_focal(const gait_render_view *view)
{
    return view->height / (2.0 * view->tan_y);
}

static inline void gait_to_floats(gait_vec3 v, float out[3])
{
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

#endif
