/* Vectors in doubles. What is in floats uses cglm, after being made relative to something near. */
#ifndef GAIT_BASE_MATH_VEC3_H
#define GAIT_BASE_MATH_VEC3_H

#include <gait/base.h>
#include <math.h>

#define GAIT_ZERO ((gait_vec3){0.0, 0.0, 0.0})
#define GAIT_UP ((gait_vec3){0.0, 1.0, 0.0})
#define GAIT_DOWN ((gait_vec3){0.0, -1.0, 0.0})
#define GAIT_RIGHT ((gait_vec3){1.0, 0.0, 0.0})
#define GAIT_FORWARD ((gait_vec3){0.0, 0.0, -1.0})

/* Unlike fmin and fmax, these compile to one instruction and agree on signed zeros everywhere. */
static inline double gait_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double gait_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double gait_clamp(double value, double low, double high)
{
    return gait_min(gait_max(value, low), high);
}

static inline gait_vec3 v3(double x, double y, double z)
{
    return (gait_vec3){x, y, z};
}

static inline gait_vec3 v3_from_floats(const float v[3])
{
    return v3((double)v[0], (double)v[1], (double)v[2]);
}

static inline gait_vec3 v3_add(gait_vec3 a, gait_vec3 b)
{
    return v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline gait_vec3 v3_sub(gait_vec3 a, gait_vec3 b)
{
    return v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline gait_vec3 v3_scale(gait_vec3 v, double by)
{
    return v3(v.x * by, v.y * by, v.z * by);
}

static inline gait_vec3 v3_negate(gait_vec3 v)
{
    return v3(-v.x, -v.y, -v.z);
}

/* from + direction * distance */
static inline gait_vec3 v3_along(gait_vec3 from, gait_vec3 direction, double distance)
{
    return v3_add(from, v3_scale(direction, distance));
}

static inline gait_vec3 v3_lerp(gait_vec3 a, gait_vec3 b, double t)
{
    return v3_along(a, v3_sub(b, a), t);
}

static inline gait_vec3 v3_min(gait_vec3 a, gait_vec3 b)
{
    return v3(gait_min(a.x, b.x), gait_min(a.y, b.y), gait_min(a.z, b.z));
}

static inline gait_vec3 v3_max(gait_vec3 a, gait_vec3 b)
{
    return v3(gait_max(a.x, b.x), gait_max(a.y, b.y), gait_max(a.z, b.z));
}

static inline double v3_dot(gait_vec3 a, gait_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline gait_vec3 v3_cross(gait_vec3 a, gait_vec3 b)
{
    return v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double v3_length_squared(gait_vec3 v)
{
    return v3_dot(v, v);
}

static inline double v3_length(gait_vec3 v)
{
    return sqrt(v3_dot(v, v));
}

static inline double v3_distance(gait_vec3 a, gait_vec3 b)
{
    return v3_length(v3_sub(a, b));
}

/* A zero vector stays zero. */
static inline gait_vec3 v3_normalized(gait_vec3 v)
{
    double length = v3_length(v);
    return length > 0.0 ? v3(v.x / length, v.y / length, v.z / length) : GAIT_ZERO;
}

/* `v` without its part along `normal`, which has unit length. */
static inline gait_vec3 v3_on_plane(gait_vec3 v, gait_vec3 normal)
{
    return v3_along(v, normal, -v3_dot(v, normal));
}

static inline bool v3_equal(gait_vec3 a, gait_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool v3_is_finite(gait_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

#endif
