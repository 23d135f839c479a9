/* What the world's tree and its grid of characters are searched with: a box, still or moving along
 * a line. */
#ifndef GAIT_COLLISION_WORLD_PROBE_H
#define GAIT_COLLISION_WORLD_PROBE_H

#include "collision/shapes/bounds.h"

typedef struct {
    gait_bounds start;
    bool moving;
    gait_vec3 direction, inverse; /* `inverse` is large, never infinite, for a part that is zero */
    double distance;              /* a visitor may shorten it during the search */
} gait_probe;

/* Returns false to stop the search. */
typedef bool (*gait_slot_visitor)(void *user, uint32_t slot);

/* More than rounding can move anything, so that a search never skips what an exact test finds. */
#define GAIT_PROBE_SLACK 1e-5

static inline gait_probe gait_probe_still(gait_bounds bounds)
{
    return (gait_probe){.start = gait_bounds_grown(bounds, GAIT_PROBE_SLACK)};
}

static inline double gait_safe_inverse(double value)
{
    return fabs(value) > 1e-18 ? 1.0 / value : 1e18;
}

/* A short cast that runs nearly along an axis, as one down to the ground does, gets a still box
 * round all of its way. That finds little more, and each test is far cheaper. */
static inline gait_probe gait_probe_cast(gait_bounds start, gait_vec3 direction, double distance)
{
    const double longest = 4.0, furthest_aside = 0.25; /* metres */
    gait_vec3 way = v3_scale(direction, distance);
    double aside = fabs(way.x) + fabs(way.y) + fabs(way.z) - v3_largest(way);
    if (distance <= longest && aside <= furthest_aside) {
        gait_bounds end = {v3_add(start.min, way), v3_add(start.max, way)};
        gait_bounds all = gait_bounds_grown(gait_bounds_joined(start, end), GAIT_PROBE_SLACK);
        return (gait_probe){all, false, GAIT_ZERO, GAIT_ZERO, distance};
    }
    gait_vec3 inverse = v3(gait_safe_inverse(direction.x), gait_safe_inverse(direction.y),
                           gait_safe_inverse(direction.z));
    return (gait_probe){gait_bounds_grown(start, GAIT_PROBE_SLACK), true, direction, inverse,
                        distance};
}

static inline void gait_probe_narrow(double low, double high, double *enter, double *leave)
{
    *enter = gait_max(*enter, gait_min(low, high));
    *leave = gait_min(*leave, gait_max(low, high));
}

/* How far the probe goes before it touches `bounds`, or INFINITY if it never does. */
static inline double gait_probe_reach(const gait_probe *probe, const gait_bounds *bounds)
{
    if (!probe->moving) return gait_bounds_touch(probe->start, *bounds) ? 0.0 : HUGE_VAL;
    gait_vec3 low = v3_sub(bounds->min, probe->start.max);
    gait_vec3 high = v3_sub(bounds->max, probe->start.min);
    double enter = 0.0, leave = probe->distance;
    gait_probe_narrow(low.x * probe->inverse.x, high.x * probe->inverse.x, &enter, &leave);
    gait_probe_narrow(low.y * probe->inverse.y, high.y * probe->inverse.y, &enter, &leave);
    gait_probe_narrow(low.z * probe->inverse.z, high.z * probe->inverse.z, &enter, &leave);
    return enter <= leave ? enter : HUGE_VAL;
}

#endif
