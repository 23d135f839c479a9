#include "render/draw/wire_shapes.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"

enum { HALF_CIRCLE_STEPS = 14 };

void gait_draw_line_between(gait_draw_list *draw_list, gait_vec3 from, gait_vec3 to, gait_pen pen)
{
    gait_draw_line line = {from, to, pen.color, pen.width, pen.xray};
    if (!gait_array_push(NULL, &draw_list->lines, line)) draw_list->failed = true;
}

/* Two unit vectors at right angles to `axis` and to each other. */
static void axes_around(gait_vec3 axis, gait_vec3 *u, gait_vec3 *v)
{
    *u = v3_normalized(v3_cross(axis, fabs(axis.z) < 0.9 ? GAIT_FORWARD : GAIT_UP));
    *v = v3_cross(axis, *u);
}

/* From center + side, over center + top, to center - side. */
static void half_circle(gait_draw_list *draw_list, gait_vec3 center, gait_vec3 side, gait_vec3 top,
                        gait_pen pen)
{
    gait_vec3 from = v3_add(center, side);
    for (int i = 1; i <= HALF_CIRCLE_STEPS; i++) {
        double angle = GAIT_PI * i / HALF_CIRCLE_STEPS;
        gait_vec3 to = v3_along(v3_along(center, side, cos(angle)), top, sin(angle));
        gait_draw_line_between(draw_list, from, to, pen);
        from = to;
    }
}

void gait_draw_circle(gait_draw_list *draw_list, gait_vec3 center, gait_vec3 normal, double radius,
                      gait_pen pen)
{
    gait_vec3 u, v;
    axes_around(v3_normalized(normal), &u, &v);
    half_circle(draw_list, center, v3_scale(u, radius), v3_scale(v, radius), pen);
    half_circle(draw_list, center, v3_scale(u, radius), v3_scale(v, -radius), pen);
}

void gait_draw_arrow(gait_draw_list *draw_list, gait_vec3 from, gait_vec3 vector, gait_pen pen)
{
    double length = v3_length(vector);
    if (length == 0.0) return;
    gait_vec3 tip = v3_add(from, vector), direction = v3_scale(vector, 1.0 / length), sides[2];
    gait_draw_line_between(draw_list, from, tip, pen);

    double head = gait_min(length * 0.3, 0.14);
    gait_vec3 neck = v3_along(tip, direction, -head);
    axes_around(direction, &sides[0], &sides[1]);
    for (int i = 0; i < 4; i++) {
        double out = head * (i < 2 ? 0.4 : -0.4);
        gait_draw_line_between(draw_list, tip, v3_along(neck, sides[i % 2], out), pen);
    }
}

void gait_draw_wire_sphere(gait_draw_list *draw_list, gait_vec3 center, double radius, gait_pen pen)
{
    gait_draw_circle(draw_list, center, GAIT_UP, radius, pen);
    gait_draw_circle(draw_list, center, GAIT_RIGHT, radius, pen);
    gait_draw_circle(draw_list, center, GAIT_FORWARD, radius, pen);
}

void gait_draw_wire_capsule(gait_draw_list *draw_list, gait_vec3 a, gait_vec3 b, double radius,
                            gait_pen pen)
{
    if (v3_equal(a, b)) {
        gait_draw_wire_sphere(draw_list, a, radius, pen);
        return;
    }
    gait_vec3 axis = v3_normalized(v3_sub(b, a)), sides[2];
    axes_around(axis, &sides[0], &sides[1]);
    gait_draw_circle(draw_list, a, axis, radius, pen);
    gait_draw_circle(draw_list, b, axis, radius, pen);
    for (int i = 0; i < 2; i++) {
        gait_vec3 side = v3_scale(sides[i], radius);
        half_circle(draw_list, a, side, v3_scale(axis, -radius), pen);
        half_circle(draw_list, b, side, v3_scale(axis, radius), pen);
        gait_draw_line_between(draw_list, v3_add(a, side), v3_add(b, side), pen);
        gait_draw_line_between(draw_list, v3_sub(a, side), v3_sub(b, side), pen);
    }
}

void gait_draw_wire_box(gait_draw_list *draw_list, gait_vec3 center, gait_vec3 half_extents,
                        gait_quat rotation, gait_pen pen)
{
    gait_vec3 corners[8], half = half_extents;
    for (int i = 0; i < 8; i++) {
        gait_vec3 corner =
            v3(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z);
        corners[i] = v3_add(center, gait_quat_rotate(rotation, corner));
    }
    for (int i = 0; i < 8; i++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            if (!(i & axis)) gait_draw_line_between(draw_list, corners[i], corners[i | axis], pen);
        }
    }
}

static void add_path(gait_draw_list *draw_list, const gait_draw_trail *trail, gait_vec3 up,
                     bool is_outline)
{
    gait_vec3 lift = v3_scale(up, 0.03); /* clear of the ground that it runs along */
    float weight = trail->weight > 0 ? trail->weight : 1.0f;
    for (size_t i = 1; i < trail->count; i++) {
        const gait_trail_point *before = &trail->points[i - 1], *after = &trail->points[i];
        if (after->teleported) continue;
        gait_srgba color = trail->colors ? trail->colors[i] : trail->color;
        gait_pen bold = {color, 3.5f, true}, fine = {color, 2.2f, true};
        gait_pen pen = before->grounded && after->grounded ? fine : bold;
        pen.width *= weight;
        if (is_outline) pen = (gait_pen){trail->outline, pen.width + 3.0f, false};
        gait_vec3 from = v3_add(before->position, lift), to = v3_add(after->position, lift);
        gait_draw_line_between(draw_list, from, to, pen);
        if (is_outline) continue;
        if (before->grounded && !after->grounded) {
            gait_draw_circle(draw_list, from, up, 0.08, fine);
            gait_draw_arrow(draw_list, from, v3_scale(up, 0.55), fine);
        } else if (!before->grounded && after->grounded) {
            if (trail->colors) fine.color = bold.color = trail->colors[i - 1];
            gait_draw_circle(draw_list, to, up, 0.08, fine);
            gait_draw_circle(draw_list, to, up, 0.3, bold);
        }
    }
}

/* Under the landing, where it seldom hides the character. Names that would overlap are stacked. */
static void add_name(gait_draw_list *draw_list, const gait_draw_trail *trail)
{
    gait_vec3 at = trail->points[trail->count - 1].position;
    for (size_t i = 1; i < trail->count; i++) {
        const gait_trail_point *point = &trail->points[i];
        if (point->grounded && !point[-1].grounded && !point->teleported) at = point->position;
    }
    const gait_draw_camera *camera = &draw_list->camera;
    double line = 0.055 * v3_distance(at, camera->position) * tan(gait_radians(camera->fov / 2));
    gait_vec3 below = v3_scale(gait_quat_rotate(camera->rotation, GAIT_UP), -1.0);
    at = v3_along(at, below, 0.8 * line);
    for (size_t i = 0; i < draw_list->labels.count; i++) {
        const gait_draw_label *other = &draw_list->labels.items[i];
        gait_vec3 gap = v3_sub(other->position, at);
        bool overlaps = fabs(v3_dot(gap, below)) < 0.9 * line && v3_length(gap) < 6 * line;
        if (other->size > 0 || !overlaps) continue;
        at = v3_along(at, below, v3_dot(gap, below) + line);
        i = SIZE_MAX; /* from the first again: it only ever sinks, so this ends */
    }
    gait_draw_list_add_label(draw_list, at, trail->name, 0.0, trail->color);
}

void gait_draw_list_add_trail(gait_draw_list *draw_list, const gait_draw_trail *trail)
{
    gait_vec3 up = gait_quat_rotate(draw_list->basis, GAIT_UP);
    if (trail->outline.a > 0) add_path(draw_list, trail, up, true);
    add_path(draw_list, trail, up, false);
    if (trail->name && trail->count > 0) add_name(draw_list, trail);
}
