#include "render/draw/view.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "render/draw/quality.h"

/* The fog is complete well before this. */
static const double FAR = 5000.0;

static double within(double value, double low, double high)
{
    return value >= low ? gait_min(value, high) : low; /* NaN gives `low` */
}

void gait_render_view_set(gait_render_view *view, const gait_draw_list *draw_list, int width,
                          int height)
{
    const gait_draw_camera *camera = &draw_list->camera;
    gait_quat rotation = gait_quat_normalized(camera->rotation);
    gait_quat basis = gait_quat_normalized(draw_list->basis);
    double fov = gait_radians(within(camera->fov, 1.0, 175.0)), aspect = (double)width / height;
    double shift_x = within(camera->shift_x, -2.0, 2.0),
           shift_y = within(camera->shift_y, -2.0, 2.0);
    *view = (gait_render_view){
        .position = v3_is_finite(camera->position) ? camera->position : GAIT_ZERO,
        .right = gait_quat_rotate(rotation, GAIT_RIGHT),
        .up = gait_quat_rotate(rotation, GAIT_UP),
        .forward = gait_quat_rotate(rotation, GAIT_FORWARD),
        .near = within(camera->near, 0.001, 100.0),
        .tan_x = tan(fov / 2.0) * aspect,
        .tan_y = tan(fov / 2.0),
        .skew_x = shift_x * tan(fov / 2.0) * aspect,
        .skew_y = shift_y * tan(fov / 2.0),
        .width = width,
        .height = height,
    };

    gait_quat sun = gait_quat_euler(-GAIT_SUN_ELEVATION, GAIT_SUN_BEARING, 0.0);
    const gait_vec3 axes[] = {GAIT_RIGHT, GAIT_UP, v3_negate(GAIT_FORWARD)};
    for (int i = 0; i < 3; i++) {
        view->sun_axes[i] = gait_quat_rotate(basis, gait_quat_rotate(sun, axes[i]));
    }

    vec3 forward, up;
    mat4 look, projection;
    gait_to_floats(view->forward, forward);
    gait_to_floats(view->up, up);
    glm_look(GLM_VEC3_ZERO, forward, up, look);
    glm_perspective((float)fov, (float)aspect, (float)view->near, (float)FAR, projection);
    projection[2][0] = (float)-shift_x;
    projection[2][1] = (float)-shift_y;
    /* No far plane: at this ratio of far to near, rounding would put it anywhere. */
    projection[2][2] = -1.0f;
    projection[3][2] = -2.0f * (float)view->near;
    glm_mat4_mul(projection, look, view->to_clip);

    glm_frustum_planes(view->to_clip, view->frustum.planes);
    glm_vec3_negate_to(forward, view->frustum.planes[GLM_FAR]);
    view->frustum.planes[GLM_FAR][3] = (float)FAR;
    view->frustum.plane_count = 6;
}

bool gait_frustum_touches_box(const gait_frustum *frustum, const float center[3],
                              const float half[3])
{
    for (int i = 0; i < frustum->plane_count; i++) {
        const float *plane = frustum->planes[i];
        float inside = plane[3];
        for (int k = 0; k < 3; k++) inside += plane[k] * center[k] + fabsf(plane[k]) * half[k];
        if (!(inside >= 0.0f)) return false;
    }
    return true;
}
