#include "collision/shapes/geometry.h"

static gait_nearest pair(gait_vec3 on_first, gait_vec3 on_second)
{
    return (gait_nearest){on_first, on_second, v3_length_squared(v3_sub(on_first, on_second))};
}

static void keep_nearer(gait_nearest *best, gait_nearest other)
{
    if (other.distance_squared < best->distance_squared) *best = other;
}

static gait_vec3 onto_plane(gait_vec3 point, gait_vec3 corner, gait_vec3 normal)
{
    double height = v3_dot(v3_sub(point, corner), normal);
    return v3_along(point, normal, -height / v3_length_squared(normal));
}

gait_vec3 gait_nearest_on_triangle(gait_vec3 point, const gait_vec3 corners[3])
{
    gait_vec3 normal = gait_triangle_normal(corners);
    if (!v3_equal(normal, GAIT_ZERO) && gait_is_over_triangle(point, corners, normal)) {
        return onto_plane(point, corners[0], normal);
    }
    gait_nearest best = pair(point, gait_nearest_on_segment(point, corners[0], corners[1]));
    keep_nearer(&best, pair(point, gait_nearest_on_segment(point, corners[1], corners[2])));
    keep_nearer(&best, pair(point, gait_nearest_on_segment(point, corners[2], corners[0])));
    return best.on_second;
}

gait_nearest gait_nearest_of_segments(gait_vec3 a, gait_vec3 b, gait_vec3 c, gait_vec3 d)
{
    gait_vec3 first = v3_sub(b, a), second = v3_sub(d, c);
    gait_vec3 across = v3_cross(first, second);
    double whole = v3_length_squared(across);
    double part = v3_dot(v3_cross(v3_sub(c, a), second), across);
    double guess = whole > 0.0 ? gait_clamp(part / whole, 0.0, 1.0) : 0.0;
    /* Going to the other segment and back corrects the guess where an end is in the way. */
    gait_vec3 on_second = gait_nearest_on_segment(v3_along(a, first, guess), c, d);
    return pair(gait_nearest_on_segment(on_second, a, b), on_second);
}

gait_nearest gait_nearest_of_segment_and_triangle(gait_vec3 a, gait_vec3 b,
                                                  const gait_vec3 corners[3])
{
    if (v3_equal(a, b)) return pair(a, gait_nearest_on_triangle(a, corners));

    gait_nearest best = {.distance_squared = HUGE_VAL};
    gait_vec3 normal = gait_triangle_normal(corners);
    if (!v3_equal(normal, GAIT_ZERO)) {
        double height_a = v3_dot(v3_sub(a, corners[0]), normal);
        double height_b = v3_dot(v3_sub(b, corners[0]), normal);
        bool crosses = (height_a < 0.0) != (height_b < 0.0);
        if (crosses) {
            gait_vec3 crossing = v3_lerp(a, b, height_a / (height_a - height_b));
            if (gait_is_over_triangle(crossing, corners, normal)) return pair(crossing, crossing);
        }
        gait_vec3 lower = fabs(height_a) <= fabs(height_b) ? a : b;
        gait_vec3 higher = fabs(height_a) <= fabs(height_b) ? b : a;
        if (gait_is_over_triangle(lower, corners, normal)) {
            best = pair(lower, onto_plane(lower, corners[0], normal));
            if (!crosses) return best;
        }
        if (crosses && gait_is_over_triangle(higher, corners, normal)) {
            keep_nearer(&best, pair(higher, onto_plane(higher, corners[0], normal)));
        }
    }
    keep_nearer(&best, gait_nearest_of_segments(a, b, corners[0], corners[1]));
    keep_nearer(&best, gait_nearest_of_segments(a, b, corners[1], corners[2]));
    keep_nearer(&best, gait_nearest_of_segments(a, b, corners[2], corners[0]));
    return best;
}

bool gait_capsule_touches_triangle(const gait_capsule *capsule, const gait_vec3 corners[3])
{
    gait_nearest nearest = gait_nearest_of_segment_and_triangle(capsule->a, capsule->b, corners);
    return nearest.distance_squared <= capsule->radius * capsule->radius;
}

bool gait_capsules_touch(const gait_capsule *first, const gait_capsule *second)
{
    double reach = first->radius + second->radius;
    gait_nearest nearest = gait_nearest_of_segments(first->a, first->b, second->a, second->b);
    return nearest.distance_squared <= reach * reach;
}
