/* The planes that can separate a box from a triangle. They are inline because the mover spends
 * most of a box's move on them. */
#ifndef GAIT_COLLISION_SHAPES_TRIANGLE_PLANES_H
#define GAIT_COLLISION_SHAPES_TRIANGLE_PLANES_H

#include "collision/shapes/separation.h"
#include "collision/simd/kernel.h"

/* The square of the sine below which an edge lies along an axis, and makes no plane with it. */
#define GAIT_ALONG_AXIS 1e-14

/* Lets a search leave out the planes that the box is more than `depth` behind, all along `way`. */
typedef struct {
    gait_vec3 way;
    double depth;
} gait_plane_sieve;

/* Axes are numbered from X. */
GAIT_INLINE double gait_part_along(gait_vec3 v, int axis)
{
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

/* Has `a` along the axis after `axis`, and `b` along the one after that. */
GAIT_INLINE gait_vec3 gait_across_axis(int axis, double a, double b)
{
    return axis == 0 ? v3(0.0, a, b) : axis == 1 ? v3(b, 0.0, a) : v3(a, b, 0.0);
}

/* The plane that an edge from `from` makes with one of the box's axes, seen along that axis. */
GAIT_INLINE void gait_add_bevel(gait_separation *found, gait_vec3 half_extents, gait_vec3 from,
                                gait_vec3 edge, gait_vec3 inward, int axis,
                                const gait_plane_sieve *sieve)
{
    int u = (axis + 1) % 3, v = (axis + 2) % 3;
    double a = -gait_part_along(edge, v), b = gait_part_along(edge, u);
    double half_u = gait_part_along(half_extents, u), half_v = gait_part_along(half_extents, v);
    double from_u = gait_part_along(from, u), from_v = gait_part_along(from, v);
    double side = a * gait_part_along(inward, u) + b * gait_part_along(inward, v);
    double sign = side > 0.0 ? -1.0 : 1.0;
    if (sieve) {
        double away = a * gait_part_along(sieve->way, u) + b * gait_part_along(sieve->way, v);
        double most = gait_max(sign * away, 0.0) - sign * (a * from_u + b * from_v);
        if (most <= fabs(a) * (half_u - sieve->depth) + fabs(b) * (half_v - sieve->depth)) return;
    }
    double squared = a * a + b * b;
    if (a == 0.0 || b == 0.0 || squared <= GAIT_ALONG_AXIS * v3_length_squared(edge)) return;
    double scale = sign / sqrt(squared);
    a *= scale;
    b *= scale;
    double height = a * from_u + b * from_v, reach = fabs(a) * half_u + fabs(b) * half_v;
    found->gaps[found->count++] = (gait_gap){gait_across_axis(axis, a, b), -height - reach};
}

GAIT_INLINE void gait_add_edge_planes(gait_separation *found, gait_vec3 half_extents,
                                      gait_vec3 from, gait_vec3 to, gait_vec3 opposite,
                                      const gait_plane_sieve *sieve)
{
    gait_vec3 edge = v3_sub(to, from), inward = v3_sub(opposite, from);
    gait_add_bevel(found, half_extents, from, edge, inward, 1, sieve);
    gait_add_bevel(found, half_extents, from, edge, inward, 0, sieve);
    gait_add_bevel(found, half_extents, from, edge, inward, 2, sieve);
}

/* The box's two faces across `axis`, against a shape that reaches from `low` to `high`. */
GAIT_INLINE void gait_add_side_planes(gait_separation *found, gait_vec3 low, gait_vec3 high,
                                      int axis, const gait_plane_sieve *sieve)
{
    gait_vec3 normal = v3(axis == 0, axis == 1, axis == 2);
    double beyond = -gait_part_along(high, axis), before = gait_part_along(low, axis);
    double way = sieve ? gait_part_along(sieve->way, axis) : 0.0;
    if (!sieve || beyond + gait_max(way, 0.0) > -sieve->depth)
        found->gaps[found->count++] = (gait_gap){normal, beyond};
    if (!sieve || before - gait_min(way, 0.0) > -sieve->depth)
        found->gaps[found->count++] = (gait_gap){v3_negate(normal), before};
}

/* The planes of the box's own faces. `sieve` may be NULL. */
GAIT_INLINE void gait_add_corner_planes(gait_separation *found, gait_vec3 half_extents,
                                        const gait_vec3 corners[3], const gait_plane_sieve *sieve)
{
    gait_vec3 low = v3_sub(v3_min(v3_min(corners[0], corners[1]), corners[2]), half_extents);
    gait_vec3 high = v3_add(v3_max(v3_max(corners[0], corners[1]), corners[2]), half_extents);
    gait_add_side_planes(found, low, high, 1, sieve);
    gait_add_side_planes(found, low, high, 0, sieve);
    gait_add_side_planes(found, low, high, 2, sieve);
}

/* A triangle's own two planes, which come first. `normal` has unit length. */
GAIT_INLINE void gait_add_face_planes(gait_separation *found, gait_vec3 half_extents,
                                      gait_vec3 normal, gait_vec3 corner)
{
    double height = v3_dot(normal, corner), reach = v3_dot(v3_abs(normal), half_extents);
    found->gaps[0] = (gait_gap){normal, -height - reach};
    found->gaps[1] = (gait_gap){v3_negate(normal), height - reach};
    found->faces = found->count = 2;
}

/* The rest of a triangle's. It must have an area. `sieve` may be NULL. */
GAIT_INLINE void gait_add_rim_planes(gait_separation *found, gait_vec3 half_extents,
                                     const gait_vec3 corners[3], const gait_plane_sieve *sieve)
{
    gait_add_corner_planes(found, half_extents, corners, sieve);
    gait_add_edge_planes(found, half_extents, corners[0], corners[1], corners[2], sieve);
    gait_add_edge_planes(found, half_extents, corners[1], corners[2], corners[0], sieve);
    gait_add_edge_planes(found, half_extents, corners[2], corners[0], corners[1], sieve);
}

#endif
