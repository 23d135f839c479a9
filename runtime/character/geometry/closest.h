/* The mover's one geometric question: how far is a shape from a surface, and which way? */
#ifndef GAIT_CHARACTER_GEOMETRY_CLOSEST_H
#define GAIT_CHARACTER_GEOMETRY_CLOSEST_H

#include "character/geometry/box.h"
#include "collision/simd/kernel.h"

gait_closest gait_surface_closest(const gait_surface *surface, const gait_local_shape *shape);

/* ---- The same in closed form where neither is a box, for sweeps to inline ---- */

/* Measured from the lower sphere's centre. */
typedef struct {
    gait_vec3 point;
    double height; /* of the nearest point of the axis */
    double distance_squared;
} axis_nearest;

GAIT_INLINE double clamped_ratio(double part, double whole)
{
    return part <= 0.0 ? 0.0 : part >= whole ? 1.0 : part / whole;
}

/* Seen from above the axis is a point. If the edge passes that beyond an end of the axis, only the
 * end matters. */
GAIT_INLINE axis_nearest nearest_on_edge(gait_vec3 start, gait_vec3 edge, double length)
{
    double along = -(start.x * edge.x + start.z * edge.z), run = edge.x * edge.x + edge.z * edge.z;
    double t = clamped_ratio(along, run), y = start.y + edge.y * t;
    if (y < 0.0 || y > length) {
        double end = y < 0.0 ? 0.0 : length;
        t = clamped_ratio(along + (end - start.y) * edge.y, run + edge.y * edge.y);
    }
    gait_vec3 point = v3_along(start, edge, t);
    double height = gait_clamp(point.y, 0.0, length), rise = point.y - height;
    return (axis_nearest){point, height, point.x * point.x + point.z * point.z + rise * rise};
}

GAIT_INLINE gait_closest closest_at(axis_nearest found, const gait_local_shape *capsule,
                                    double thickness, gait_vec3 guess)
{
    double distance = sqrt(found.distance_squared);
    gait_closest closest = {.gap = distance - thickness - capsule->radius,
                            .pierced = distance < GAIT_LENGTH_EPSILON};
    gait_vec3 away = v3(-found.point.x, found.height - found.point.y, -found.point.z);
    closest.normal = closest.pierced ? guess : v3_scale(away, 1.0 / distance);
    closest.point = v3_along(v3_add(capsule->center, found.point), closest.normal, thickness);
    return closest;
}

GAIT_INLINE gait_closest closest_on_face(const gait_local_shape *capsule, double height,
                                         gait_vec3 normal, double distance)
{
    gait_vec3 on_axis = v3(capsule->center.x, capsule->center.y + height, capsule->center.z);
    return (gait_closest){v3_along(on_axis, normal, -distance), normal, distance - capsule->radius,
                          .on_face = true, .pierced = distance < GAIT_LENGTH_EPSILON};
}

GAIT_INLINE axis_nearest nearer(axis_nearest a, axis_nearest b)
{
    return b.distance_squared < a.distance_squared ? b : a;
}

GAIT_INLINE gait_closest gait_closest_inline(const gait_surface *surface,
                                             const gait_local_shape *capsule)
{
    gait_vec3 start = v3_sub(surface->origin, capsule->center);
    const gait_vec3 *edges = surface->edges;
    double length = capsule->length;
    if (surface->round) {
        return closest_at(nearest_on_edge(start, edges[0], length), capsule, surface->radius,
                          GAIT_RIGHT);
    }

    /* The face is nearest if it is under the nearer end of the axis, or the axis pierces it. */
    double low = -v3_dot(surface->normal, start), high = low + surface->normal.y * length;
    gait_vec3 facing = low + high >= 0.0 ? surface->normal : v3_negate(surface->normal);
    unsigned low_outside = gait_triangle_outside(surface, v3_negate(start));
    if (low >= 0.0 && !low_outside) return closest_on_face(capsule, 0.0, facing, low);
    unsigned high_outside = gait_triangle_outside(surface, v3_sub(v3(0.0, length, 0.0), start));
    if (high <= 0.0 && !high_outside) return closest_on_face(capsule, length, facing, -high);
    if (low < 0.0 && high > 0.0) {
        double height = length * low / (low - high);
        if (!gait_triangle_outside(surface, v3_sub(v3(0.0, height, 0.0), start))) {
            return closest_on_face(capsule, height, facing, 0.0);
        }
    }

    /* Only an edge that some of the axis lies beyond can be nearest. */
    unsigned outside = low_outside | high_outside ? low_outside | high_outside : 7;
    axis_nearest best = {.distance_squared = HUGE_VAL};
    if (outside & 1) best = nearest_on_edge(start, edges[0], length);
    if (outside & 2) best = nearer(best, nearest_on_edge(start, edges[1], length));
    if (outside & 4) {
        gait_vec3 far_edge = v3_sub(edges[1], edges[0]);
        best = nearer(best, nearest_on_edge(v3_add(start, edges[0]), far_edge, length));
    }
    return closest_at(best, capsule, 0.0, facing);
}

#endif
