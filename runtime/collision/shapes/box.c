#include "collision/shapes/box.h"

#include "base/math/quat.h"

static const gait_vec3 AXES[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

void gait_box_triangle(gait_vec3 half_extents, uint32_t index, gait_vec3 corners[3])
{
    /* Two for each of -x, +x, -y, +y, -z, +z. A corner's bits are the signs of its x, y and z. */
    static const uint8_t CORNERS[GAIT_BOX_TRIANGLES][3] = {
        {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
        {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}};
    for (int i = 0; i < 3; i++) {
        unsigned signs = CORNERS[index][i];
        corners[i] = v3(signs & 1 ? half_extents.x : -half_extents.x,
                        signs & 2 ? half_extents.y : -half_extents.y,
                        signs & 4 ? half_extents.z : -half_extents.z);
    }
}

gait_vec3 gait_box_spread(gait_vec3 half_extents, gait_quat rotation)
{
    if (gait_quat_equal(rotation, GAIT_NO_ROTATION)) return v3_abs(half_extents);
    gait_vec3 x = v3_abs(gait_quat_rotate(rotation, v3(half_extents.x, 0.0, 0.0)));
    gait_vec3 y = v3_abs(gait_quat_rotate(rotation, v3(0.0, half_extents.y, 0.0)));
    gait_vec3 z = v3_abs(gait_quat_rotate(rotation, v3(0.0, 0.0, half_extents.z)));
    return v3_add(v3_add(x, y), z);
}

bool gait_box_contains(gait_vec3 half_extents, gait_vec3 point)
{
    return fabs(point.x) <= half_extents.x && fabs(point.y) <= half_extents.y &&
           fabs(point.z) <= half_extents.z;
}

static bool separates(gait_vec3 axis, gait_vec3 half_extents, const gait_vec3 corners[3])
{
    double a = v3_dot(axis, corners[0]), b = v3_dot(axis, corners[1]), c = v3_dot(axis, corners[2]);
    double reach = v3_dot(v3_abs(axis), half_extents);
    return gait_min(a, gait_min(b, c)) > reach || gait_max(a, gait_max(b, c)) < -reach;
}

bool gait_box_touches_triangle(gait_vec3 half_extents, const gait_vec3 corners[3])
{
    for (int i = 0; i < 3; i++) {
        if (separates(AXES[i], half_extents, corners)) return false;
    }
    if (separates(gait_triangle_normal(corners), half_extents, corners)) return false;
    for (int i = 0; i < 3; i++) {
        gait_vec3 edge = v3_sub(corners[(i + 1) % 3], corners[i]);
        for (int j = 0; j < 3; j++) {
            if (separates(v3_cross(edge, AXES[j]), half_extents, corners)) return false;
        }
    }
    return true;
}

static gait_vec3 nearest_in_box(gait_vec3 half_extents, gait_vec3 point)
{
    return v3_min(v3_max(point, v3_negate(half_extents)), half_extents);
}

/* How fast the squared distance from the box grows at a point that is going `along`, halved. */
static double receding(gait_vec3 half_extents, gait_vec3 point, gait_vec3 along)
{
    return v3_dot(v3_sub(point, nearest_in_box(half_extents, point)), along);
}

/* The nearest point is where that rate is zero. It only rises along a segment, and is linear
 * between the planes of the box's faces, so the zero is bracketed between two planes and
 * interpolated. */
gait_nearest gait_box_nearest_to_segment(gait_vec3 half_extents, gait_vec3 a, gait_vec3 b)
{
    gait_vec3 along = v3_sub(b, a);
    double low = 0.0, high = 1.0;
    double at_low = receding(half_extents, a, along), at_high = receding(half_extents, b, along);
    double part = at_low >= 0.0 ? 0.0 : 1.0;
    if (at_low < 0.0 && at_high >= 0.0) {
        for (int i = 0; i < 6; i++) {
            double speed = v3_dot(AXES[i / 2], along), half = v3_dot(AXES[i / 2], half_extents);
            if (speed == 0.0) continue;
            double crossing = ((i % 2 ? half : -half) - v3_dot(AXES[i / 2], a)) / speed;
            if (crossing <= low || crossing >= high) continue;
            double rate = receding(half_extents, v3_along(a, along, crossing), along);
            *(rate < 0.0 ? &low : &high) = crossing;
            *(rate < 0.0 ? &at_low : &at_high) = rate;
        }
        part = low + (high - low) * at_low / (at_low - at_high);
    }
    gait_vec3 on_segment = v3_along(a, along, part);
    gait_vec3 on_box = nearest_in_box(half_extents, on_segment);
    return (gait_nearest){on_box, on_segment, v3_length_squared(v3_sub(on_box, on_segment))};
}

/* Whether some of the capsule's axis is outside the plane of the triangle's face. The nearest point
 * of the box, and the first to be met, is always on such a face. */
static bool faces_capsule(gait_vec3 half_extents, uint32_t index, const gait_capsule *capsule)
{
    gait_vec3 axis = AXES[index / 4], out = index & 2 ? axis : v3_negate(axis);
    return gait_max(v3_dot(out, capsule->a), v3_dot(out, capsule->b)) >= v3_dot(axis, half_extents);
}

/* Gives a point of the box that the capsule touches, if there is one. */
static bool find_touch(gait_vec3 half_extents, const gait_capsule *capsule, gait_vec3 *point)
{
    double reach_squared = capsule->radius * capsule->radius;
    *point = nearest_in_box(half_extents, capsule->a);
    if (v3_length_squared(v3_sub(*point, capsule->a)) <= reach_squared) return true;
    if (v3_equal(capsule->a, capsule->b)) return false;
    gait_bounds box = gait_bounds_about(GAIT_ZERO, half_extents);
    if (!gait_bounds_touch(box, gait_capsule_bounds(*capsule))) return false;

    for (uint32_t i = 0; i < GAIT_BOX_TRIANGLES; i++) {
        if (!faces_capsule(half_extents, i, capsule)) continue;
        gait_vec3 corners[3];
        gait_box_triangle(half_extents, i, corners);
        gait_nearest near = gait_nearest_of_segment_and_triangle(capsule->a, capsule->b, corners);
        *point = near.on_second;
        if (near.distance_squared <= reach_squared) return true;
    }
    return false;
}

bool gait_box_touches_capsule(gait_vec3 half_extents, const gait_capsule *capsule)
{
    gait_vec3 point;
    return find_touch(half_extents, capsule, &point);
}

/* For a ray that starts outside. */
static bool ray_box(const gait_sweep *ray, gait_vec3 half_extents, double limit,
                    gait_impact *impact)
{
    double enter = -1.0, leave = limit;
    gait_vec3 normal = v3_negate(ray->direction);
    for (int i = 0; i < 3; i++) {
        double half = v3_dot(AXES[i], half_extents), speed = v3_dot(AXES[i], ray->direction);
        double start = v3_dot(AXES[i], ray->capsule.a);
        if (speed == 0.0) {
            if (fabs(start) > half) return false;
            continue;
        }
        double facing = speed > 0.0 ? -1.0 : 1.0;
        double near = (facing * half - start) / speed;
        leave = gait_min(leave, (-facing * half - start) / speed);
        if (near <= enter) continue;
        enter = near;
        normal = v3_scale(AXES[i], facing);
    }
    if (enter < 0.0 || enter > leave) return false;
    *impact = (gait_impact){enter, v3_along(ray->capsule.a, ray->direction, enter), normal, 0};
    return true;
}

bool gait_sweep_box(const gait_sweep *sweep, gait_vec3 half_extents, double limit,
                    gait_impact *impact)
{
    gait_vec3 point;
    if (find_touch(half_extents, &sweep->capsule, &point)) {
        *impact = gait_impact_at_start(sweep, point);
        return true;
    }
    if (gait_sweep_is_ray(sweep)) return ray_box(sweep, half_extents, limit, impact);

    bool found = false;
    for (uint32_t i = 0; i < GAIT_BOX_TRIANGLES; i++) {
        if (!faces_capsule(half_extents, i, &sweep->capsule)) continue;
        gait_vec3 corners[3];
        gait_box_triangle(half_extents, i, corners);
        gait_impact other;
        if (!gait_sweep_triangle(sweep, corners, limit, &other)) continue;
        if (found && other.distance == limit) continue;
        *impact = other;
        limit = other.distance;
        found = true;
    }
    return found;
}
