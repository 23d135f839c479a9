/* A box meets a ledge along a whole edge or face, so no one point of contact speaks for it. It
 * feels for the top with its sole instead: a thin slab as wide as itself, which is raised, pushed
 * over the ledge and lowered. Being thin, the sole passes under a lintel that the box just fits.
 *
 *       |       |
 *       |=======| - > ===      on a bevel, it is pushed further and lowered again
 *       |  box  |      v
 *       |       |    ,--------
 *     __|_______|___/
 */
#include "character/walk/box_step.h"

/* How many places on a bevel are tried, after the first at its foot. */
enum { STRIDES = 6 };

/* In half widths: the shallowest tread that earns another step. */
static const double LEAST_TREAD = 0.5;

static gait_local_shape sole_of(const gait_mover *mover)
{
    double half_thickness = mover->limits.skin;
    return (gait_local_shape){v3_along(gait_mover_feet(mover), GAIT_UP, half_thickness), 0.0,
                              half_thickness, mover->shape.half_width};
}

/* Moves the sole as far as it can go. True if it was stopped. */
static bool push(gait_mover *mover, gait_local_shape *sole, gait_vec3 way, gait_surface_hit *hit)
{
    bool stopped = gait_mover_sweep(mover, sole, way, GAIT_NO_DEEPER, hit);
    sole->center = v3_along(sole->center, way, stopped ? hit->t : 1.0);
    return stopped;
}

/* The same, sliding along walls. */
static void push_level(gait_mover *mover, gait_local_shape *sole, gait_vec3 way)
{
    gait_surface_hit hit;
    if (!push(mover, sole, way, &hit)) return;
    gait_vec3 wall = v3_normalized(gait_level_part(hit.closest.normal));
    push(mover, sole, v3_on_plane(v3_scale(way, 1.0 - hit.t), wall), &hit);
}

/* The tip of a box can stand on the shallowest tread, and would make a ladder of a wall of tiny
 * ledges. So the top must also be low from where the box would stand a little further back. */
static bool is_low_from_behind(gait_mover *mover, gait_vec3 top, gait_vec3 back)
{
    gait_local_shape box = mover->shape;
    double reach = gait_step_reach(mover);
    box.center = v3_along(box.center, back, LEAST_TREAD * box.half_width);
    gait_surface_hit base;
    if (!push(mover, &box, v3(0.0, -(reach + box.half_width), 0.0), &base)) return false;
    if (top.y - (box.center.y - box.radius) <= reach) return true;

    /* It may have come down on a seam in a sloping tread. */
    double min_up = mover->limits.min_up;
    gait_vec3 normal = base.closest.normal.y >= min_up ? base.closest.normal : base.surface.normal;
    return normal.y >= min_up && gait_height_above(top, base.closest.point, normal) <= reach;
}

/* Whether `point` is no higher than a top that the box has begun to climb, or than its plane. */
static bool is_below_top(const gait_mover *mover, const gait_ground *top, gait_vec3 point)
{
    if (!top->slot || !top->on_edge) return false;
    double above =
        gait_min(gait_height_above(point, top->point, top->normal), point.y - top->point.y);
    return above <= mover->limits.contact;
}

/* The measures of height.c, and the check from behind. */
static bool is_low_for_box(gait_mover *mover, const gait_step_context *context, gait_vec3 top,
                           gait_vec3 back)
{
    /* Part of the way up a bevel, what is behind it is more of the bevel. */
    const gait_ground *stood = &context->ground;
    bool begun = is_below_top(mover, stood, top);
    if (gait_is_low_from_ground(mover, context, top) &&
        (begun || is_low_from_behind(mover, top, back)))
        return true;
    return stood->slot && gait_is_low_over_floor(mover, top);
}

/* Lowers a copy of the sole to the height of the feet. If it lands on the way, `top` is where. */
static bool lower(gait_mover *mover, gait_local_shape sole, gait_vec3 back, gait_ground *top)
{
    double to = gait_mover_feet(mover).y - mover->limits.deep;
    gait_surface_hit landing;
    if (!push(mover, &sole, v3(0.0, to - (sole.center.y - sole.radius), 0.0), &landing))
        return false;
    *top = (gait_ground){landing.closest.point, landing.closest.normal, landing.surface.slot,
                         .on_edge = true, .inward = v3_negate(back)};
    top->point.y = sole.center.y - sole.radius;
    return true;
}

/* Pushes the raised sole over the ledge, by `toehold` and then in strides, and lowers it each time.
 * It goes on for as long as it lands on a steep face, higher than before and still low. */
static gait_box_top feel_for_top(gait_mover *mover, const gait_step_context *context,
                                 gait_local_shape sole, gait_vec3 back, double toehold,
                                 gait_ground *top)
{
    double min_up = mover->limits.min_up, contact = mover->limits.contact;

    /* The strides cross the widest bevel that is too steep to walk up and may still be low. */
    double run = min_up / sqrt(1.0 - min_up * min_up);
    double stride = gait_min(2.0 * gait_step_reach(mover) * run / STRIDES, sole.half_width);
    double highest = -HUGE_VAL;
    for (int i = 0; i <= STRIDES; i++) {
        gait_vec3 before = sole.center;
        push_level(mover, &sole, v3_scale(back, -(i == 0 ? toehold : stride)));
        if (v3_distance(before, sole.center) < contact) return GAIT_TOP_NONE;
        if (!lower(mover, sole, back, top)) continue;
        if (!is_low_for_box(mover, context, top->point, back)) return GAIT_TOP_NONE;
        if (top->point.y < highest - contact) break;
        if (top->normal.y >= min_up) return GAIT_TOP_FOUND;

        /* Its side may rest on a steep face that runs level, and then it need rise no more. */
        if (top->point.y <= highest + contact) {
            top->normal = GAIT_UP;
            return GAIT_TOP_FOUND;
        }
        highest = top->point.y;
    }
    return GAIT_TOP_ASIDE;
}

gait_box_top gait_find_box_step(gait_mover *mover, const gait_step_context *context,
                                const gait_surface_hit *hit, gait_ground *top)
{
    const gait_limits *limits = &mover->limits;
    gait_vec3 back = v3_normalized(gait_level_part(hit->closest.normal));
    gait_local_shape sole = sole_of(mover);

    /* Sunk by a hair in the riser, the sole would meet the tread from below. */
    double sunk = gait_clamp(-hit->closest.gap, 0.0, limits->deep);
    sole.center = v3_along(sole.center, back, sunk);
    double toehold = sunk + 2.0 * limits->deep;

    /* On a slope, a low top may be as much again above the feet. Most walls end the search here. */
    gait_vec3 rise = v3(0.0, 2.0 * gait_step_reach(mover), 0.0);
    gait_local_shape raised = sole;
    raised.center = v3_add(sole.center, rise);
    if (hit->closest.normal.y < limits->contact &&
        gait_mover_sweep_surface(mover, &raised, v3_scale(back, -toehold), &hit->surface)) {
        return GAIT_TOP_NONE;
    }

    gait_surface_hit roof;
    push(mover, &sole, rise, &roof);
    return feel_for_top(mover, context, sole, back, toehold, top);
}
