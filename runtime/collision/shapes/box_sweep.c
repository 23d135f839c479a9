#include "collision/shapes/box_sweep.h"

#include "collision/shapes/box.h"

/* About what a mesh's corners are rounded by, so that a box put on a floor is not inside it. */
static const double TOUCH = 1e-6;

/* A box is never thinner, or it could pass between two triangles while only touching each. */
static const double THINNEST = 1e-8;

/* Rates of closing on a plane, for each metre gone. Less than PARALLEL is rounding in doubles.
 * GRAZING is how far from parallel the triangles of one flat face are, once they are in floats. */
static const double PARALLEL = 1e-14, GRAZING = 5e-5;

static const double ROUNDING = 1e-11; /* metres */

static const gait_box_stop CLEAR = {GAIT_BOX_CLEAR, 0.0, {0.0, 0.0, 0.0}};

gait_box_sweep gait_box_sweep_make(gait_vec3 half_extents, gait_vec3 direction, double distance,
                                   double skin)
{
    gait_vec3 half = v3_max(half_extents, v3(THINNEST, THINNEST, THINNEST));
    double least = gait_min(half.x, gait_min(half.y, half.z));
    double touch = gait_min(TOUCH, least / 4.0);
    return (gait_box_sweep){half, direction, distance,
                            skin, touch,     gait_clamp(skin, touch, least / 2.0)};
}

/* Whether a plane that the box starts outside keeps it clear for the whole sweep. */
static bool keeps_clear(const gait_box_sweep *sweep, double gap, double closing)
{
    if (closing <= PARALLEL) return true;
    double last_gap = gap - closing * sweep->distance;
    if (closing <= GRAZING && last_gap >= (sweep->skin - sweep->touch) / 2.0) return true;
    return sweep->skin > ROUNDING ? last_gap >= sweep->skin - ROUNDING : last_gap > sweep->skin;
}

gait_box_stop gait_box_sweep_planes(const gait_box_sweep *sweep, const gait_separation *planes)
{
    double enter = 0.0, slip_by = HUGE_VAL, leave = HUGE_VAL;
    bool outside = false;
    for (int i = 0; i < planes->count; i++) {
        double gap = planes->gaps[i].gap;
        double closing = -v3_dot(planes->gaps[i].normal, sweep->direction);
        if (gap >= -sweep->touch) {
            if (keeps_clear(sweep, gap, closing)) return CLEAR;
            outside = true;
            enter = gait_max(enter, (gap - sweep->skin) / closing);
        } else if (gap - closing * sweep->distance >= -sweep->touch) {
            slip_by = gait_min(slip_by, (gap + sweep->slip) / closing);
            leave = gait_min(leave, (gap + sweep->touch) / closing);
        }
    }
    if (!outside) return (gait_box_stop){GAIT_BOX_INSIDE, 0.0, v3_negate(sweep->direction)};
    if (enter >= leave) return CLEAR;
    enter = gait_min(enter, sweep->distance);
    return (gait_box_stop){enter < slip_by ? GAIT_BOX_STOPS : GAIT_BOX_SLIPS, enter,
                           gait_widest_gap(planes, v3_scale(sweep->direction, enter)).normal};
}

gait_box_stop gait_box_sweep_capsule(const gait_box_sweep *sweep, const gait_capsule *capsule,
                                     gait_vec3 *point)
{
    gait_nearest start = gait_box_nearest_to_segment(sweep->half_extents, capsule->a, capsule->b);
    double apart = sqrt(start.distance_squared), gap = apart - capsule->radius;
    if (apart < sweep->touch && gap >= -sweep->touch) {
        /* Only a smaller box can tell whether a thin line touches it or runs through it. */
        gait_vec3 less = v3(sweep->touch, sweep->touch, sweep->touch);
        start =
            gait_box_nearest_to_segment(v3_sub(sweep->half_extents, less), capsule->a, capsule->b);
        apart = sqrt(start.distance_squared);
    }
    if (gap < -sweep->touch || apart < ROUNDING) {
        *point = start.on_first;
        return (gait_box_stop){GAIT_BOX_INSIDE, 0.0, v3_negate(sweep->direction)};
    }
    gait_vec3 normal = v3_normalized(v3_sub(start.on_first, start.on_second));
    if (keeps_clear(sweep, gap, -v3_dot(normal, sweep->direction))) return CLEAR;
    *point = v3_along(start.on_second, normal, capsule->radius);
    if (gap <= sweep->skin + ROUNDING) return (gait_box_stop){GAIT_BOX_STOPS, 0.0, normal};

    /* Seen from the box, it is the capsule that moves. */
    gait_sweep back = {{capsule->a, capsule->b, capsule->radius + sweep->skin},
                       v3_negate(sweep->direction)};
    gait_impact impact;
    if (!gait_sweep_box(&back, sweep->half_extents, sweep->distance, &impact)) return CLEAR;
    if (impact.distance > 0.0) normal = v3_negate(impact.normal);
    if (-v3_dot(normal, sweep->direction) <= PARALLEL) return CLEAR;
    *point =
        v3_along(v3_along(impact.point, sweep->direction, impact.distance), normal, -sweep->skin);
    return (gait_box_stop){GAIT_BOX_STOPS, impact.distance, normal};
}
