/* gait_closest_inline for sweeps, which nearly always find a triangle's rim nearest. Which edge and
 * which part of it cannot be predicted, so where there are lanes for it, the three edges are
 * measured side by side with no branches. Each step is that of closest.h, and gives its bits. */
#ifndef GAIT_CHARACTER_GEOMETRY_CLOSEST_LANES_H
#define GAIT_CHARACTER_GEOMETRY_CLOSEST_LANES_H

#include "character/geometry/closest.h"
#include "collision/simd/doubles.h"

#ifdef GAIT_HAS_D4

GAIT_INLINE d4 clamped_ratios(d4 part, d4 whole)
{
    d4 ratio = d4_select(d4_at_most(whole, part), d4_all(1.0), part / whole);
    return d4_keep(d4_less(d4_all(0.0), part), ratio);
}

/* nearest_on_edge in each lane, and the first of the nearest among those in the mask `counted`. */
GAIT_INLINE axis_nearest nearest_on_edges(v4 start, v4 edge, d4 length, d4 counted)
{
    d4 zero = d4_all(0.0);
    d4 along = -(start.x * edge.x + start.z * edge.z), run = edge.x * edge.x + edge.z * edge.z;
    d4 t = clamped_ratios(along, run), y = start.y + edge.y * t;
    d4 whole = run + edge.y * edge.y;
    d4 to_low = clamped_ratios(along + (zero - start.y) * edge.y, whole);
    d4 to_high = clamped_ratios(along + (length - start.y) * edge.y, whole);
    t = d4_select(d4_less(length, y), to_high, d4_select(d4_less(y, zero), to_low, t));

    v4 point = v4_add(start, (v4){edge.x * t, edge.y * t, edge.z * t});
    d4 height = d4_min(d4_max(point.y, zero), length), rise = point.y - height;
    d4 level = d4_select(counted, point.x * point.x + point.z * point.z, d4_all(HUGE_VAL));
    d4 squared = level + rise * rise, least = d4_least(squared);
    int lane = __builtin_ctz(d4_bits(d4_at_most(squared, least)) | 8);
    return (axis_nearest){{point.x[lane], point.y[lane], point.z[lane]}, height[lane], least[0]};
}

/* False unless the rim is nearest, and the axis is clear of it. */
GAIT_INLINE bool find_on_rim(const gait_surface *triangle, const gait_local_shape *capsule,
                             axis_nearest *found)
{
    v4 start = v4_sub(v4_all(triangle->origin), v4_all(capsule->center));
    v4 normal = v4_all(triangle->normal);
    v4 first = v4_all(triangle->edges[0]), second = v4_all(triangle->edges[1]);
    d4 zero = d4_all(0.0), length = d4_all(capsule->length);

    /* The two ends of the axis, in pairs of lanes, and the edges that each lies beyond. */
    d4 ends = d4_make(0.0, capsule->length, 0.0, capsule->length);
    v4 across = v4_cross(normal, (v4){-start.x, ends - start.y, -start.z});
    d4 u = v4_dot(second, across), v = -v4_dot(first, across), w = d4_all(triangle->span) - (u + v);
    d4 low_beyond = d4_less(d4_firsts(v, u, w), zero);
    d4 high_beyond = d4_less(d4_seconds(v, u, w), zero);
    unsigned low_outside = d4_bits(low_beyond), high_outside = d4_bits(high_beyond);

    /* If both ends lie beyond one edge, so does all that is between them. If not, the face may be
     * under the nearer end, or be pierced. */
    if (!(low_outside & high_outside)) {
        double low = -v4_dot(normal, start)[0], high = low + triangle->normal.y * capsule->length;
        if (low >= 0.0 ? !low_outside : high > 0.0 || !high_outside) return false;
        if (high <= 0.0 && !high_outside) return false;
    }
    *found = nearest_on_edges(v4_merge(start, start, v4_add(start, first)),
                              v4_merge(first, second, v4_sub(second, first)), length,
                              d4_or(low_beyond, high_beyond));

    /* The test of the ends may be wrong by rounding, but only if the axis touches the rim. */
    return found->distance_squared > 4.0 * GAIT_LENGTH_EPSILON * GAIT_LENGTH_EPSILON;
}

/* False where gait_surface_closest has to be asked instead. */
GAIT_INLINE bool gait_closest_quickly(const gait_surface *triangle, const gait_local_shape *capsule,
                                      gait_closest *closest)
{
    axis_nearest found;
    if (!find_on_rim(triangle, capsule, &found)) return false;
    *closest = closest_at(found, capsule, 0.0, GAIT_UP);
    return true;
}

#else

GAIT_INLINE bool gait_closest_quickly(const gait_surface *triangle, const gait_local_shape *capsule,
                                      gait_closest *closest)
{
    *closest = gait_closest_inline(triangle, capsule);
    return true;
}

#endif

#endif
