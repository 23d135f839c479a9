/* Boxes along the axes. */
#ifndef GAIT_COLLISION_SHAPES_BOUNDS_H
#define GAIT_COLLISION_SHAPES_BOUNDS_H

#include "base/math/vec3.h"
#include <gait/query.h>

static inline gait_vec3 v3_abs(gait_vec3 v)
{
    return v3(fabs(v.x), fabs(v.y), fabs(v.z));
}

static inline double v3_largest(gait_vec3 v)
{
    return gait_max(fabs(v.x), gait_max(fabs(v.y), fabs(v.z)));
}

static inline gait_bounds gait_bounds_about(gait_vec3 center, gait_vec3 half_extents)
{
    return (gait_bounds){v3_sub(center, half_extents), v3_add(center, half_extents)};
}

static inline gait_bounds gait_bounds_grown(gait_bounds bounds, double margin)
{
    gait_vec3 by = v3(margin, margin, margin);
    return (gait_bounds){v3_sub(bounds.min, by), v3_add(bounds.max, by)};
}

static inline gait_bounds gait_bounds_joined(gait_bounds a, gait_bounds b)
{
    return (gait_bounds){v3_min(a.min, b.min), v3_max(a.max, b.max)};
}

static inline gait_bounds gait_capsule_bounds(gait_capsule capsule)
{
    gait_bounds axis = {v3_min(capsule.a, capsule.b), v3_max(capsule.a, capsule.b)};
    return gait_bounds_grown(axis, capsule.radius);
}

static inline gait_vec3 gait_capsule_center(const gait_capsule *capsule)
{
    return v3_scale(v3_add(capsule->a, capsule->b), 0.5);
}

/* From its centre to `b`. */
static inline gait_vec3 gait_capsule_half_axis(const gait_capsule *capsule)
{
    return v3_scale(v3_sub(capsule->b, capsule->a), 0.5);
}

static inline gait_bounds gait_triangle_bounds(const gait_vec3 corners[3])
{
    return (gait_bounds){v3_min(corners[0], v3_min(corners[1], corners[2])),
                         v3_max(corners[0], v3_max(corners[1], corners[2]))};
}

static inline gait_vec3 gait_bounds_center(gait_bounds bounds)
{
    return v3_scale(v3_add(bounds.min, bounds.max), 0.5);
}

static inline gait_vec3 gait_bounds_half_extents(gait_bounds bounds)
{
    return v3_scale(v3_sub(bounds.max, bounds.min), 0.5);
}

static inline bool gait_bounds_touch(gait_bounds a, gait_bounds b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z &&
           a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool gait_bounds_contain(gait_bounds outer, gait_bounds inner)
{
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y && outer.min.z <= inner.min.z && inner.max.z <= outer.max.z;
}

#endif
