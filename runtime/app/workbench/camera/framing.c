#include "app/workbench/camera/framing.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"

/* In halves of the picture's height. Past the limits, the picture is too stretched to be of use. */
static const double MARGIN = 0.04, MOST_SHIFT = 0.9, MOST_WIDENING = 1.0;

/* Per second. It gives way quickly and returns slowly, so that it does not bob with each step. */
static const double GIVING_WAY = 18.0, RETURNING = 4.0;

/* A model's arms and head reach past its capsule. */
static const double FIGURE_MARGIN = 1.15;

void gait_subject_add_ball(gait_subject *subject, gait_vec3 center, double radius)
{
    subject->balls[subject->count].center = center;
    subject->balls[subject->count++].radius = radius;
}

void gait_subject_add_figure(gait_subject *subject, const gait_figure *figure)
{
    gait_vec3 up = gait_quat_rotate(figure->basis, GAIT_UP);
    double radius = figure->radius * FIGURE_MARGIN;
    gait_subject_add_ball(subject, v3_along(figure->position, up, figure->radius), radius);
    gait_subject_add_ball(subject, v3_along(figure->position, up, figure->height - figure->radius),
                          radius);
}

static gait_picture_box joined(gait_picture_box a, gait_picture_box b)
{
    return (gait_picture_box){gait_min(a.left, b.left), gait_max(a.right, b.right),
                              gait_min(a.bottom, b.bottom), gait_max(a.top, b.top)};
}

bool gait_subject_box(const gait_subject *subject, const gait_draw_camera *camera, double aspect,
                      gait_picture_box *box)
{
    *box = (gait_picture_box){0};
    bool any = false;
    gait_quat inverse = gait_quat_inverse(camera->rotation);
    for (size_t i = 0; i < subject->count; i++) {
        gait_vec3 at =
            gait_quat_rotate(inverse, v3_sub(subject->balls[i].center, camera->position));
        double radius = subject->balls[i].radius, ahead = -at.z;
        if (!(ahead > radius)) continue;
        /* Away from the axis, a ball's picture is drawn out. */
        double high = 1.0 / (ahead * tan(gait_radians(camera->fov) / 2.0)), wide = high / aspect;
        double x = at.x * wide + camera->shift_x, across = radius * hypot(1.0, at.x / ahead) * wide;
        double y = at.y * high + camera->shift_y, up = radius * hypot(1.0, at.y / ahead) * high;
        gait_picture_box own = {x - across, x + across, y - up, y + up};
        *box = any ? joined(*box, own) : own;
        any = true;
    }
    return any;
}

/* The least slide that puts a span between two bounds. One that does not fit is centred. */
static double slide_into(double low, double high, double least, double most)
{
    if (high - low > most - least) return (least + most - low - high) / 2.0;
    return gait_clamp(0.0, least - low, most - high);
}

static void ease(double *value, double wanted, double dt)
{
    bool returning = fabs(wanted) < fabs(*value) && wanted * *value >= 0.0;
    *value = wanted + (*value - wanted) * exp(-(returning ? RETURNING : GIVING_WAY) * dt);
    if (fabs(*value - wanted) < 1e-4) *value = wanted;
}

static void widen(gait_draw_camera *camera, double widening)
{
    if (widening == 0.0) return;
    camera->fov = 2.0 * gait_degrees(atan(tan(gait_radians(camera->fov) / 2.0) * (1.0 + widening)));
}

void gait_framing_apply(gait_framing *framing, const gait_subject *subject, double aspect,
                        double dt, gait_draw_camera *camera)
{
    gait_picture_box box, clear = framing->clear;
    clear = (gait_picture_box){clear.left + MARGIN / aspect, clear.right - MARGIN / aspect,
                               clear.bottom + MARGIN, clear.top - MARGIN};
    bool acts = framing->crowded && clear.left < clear.right && clear.bottom < clear.top &&
                gait_subject_box(subject, camera, aspect, &box);
    double excess = acts ? gait_max((box.right - box.left) / (clear.right - clear.left),
                                    (box.top - box.bottom) / (clear.top - clear.bottom))
                         : 0.0;
    ease(&framing->widening, gait_clamp(excess - 1.0, 0.0, MOST_WIDENING), dt);
    widen(camera, framing->widening);

    double x = 0.0, y = 0.0;
    if (acts && gait_subject_box(subject, camera, aspect, &box)) {
        x = slide_into(box.left, box.right, clear.left, clear.right);
        y = slide_into(box.bottom, box.top, clear.bottom, clear.top);
    }
    ease(&framing->shift_x, gait_clamp(x, -MOST_SHIFT, MOST_SHIFT), dt);
    ease(&framing->shift_y, gait_clamp(y, -MOST_SHIFT, MOST_SHIFT), dt);
    camera->shift_x += framing->shift_x;
    camera->shift_y += framing->shift_y;
    /* The near plane's corners must stay where the camera has made room for them. */
    camera->near /= (1.0 + framing->widening) *
                    (1.0 + gait_max(fabs(framing->shift_x), fabs(framing->shift_y)));
    gait_subject_box(subject, camera, aspect, &framing->shown);
}
