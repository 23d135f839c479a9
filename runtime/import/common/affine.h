/* Transforms in doubles. */
#ifndef GAIT_IMPORT_COMMON_AFFINE_H
#define GAIT_IMPORT_COMMON_AFFINE_H

#include "base/math/vec3.h"

/* Where the axes go, and then the origin. */
typedef struct {
    gait_vec3 x, y, z, origin;
} gait_affine;

#define GAIT_UNMOVED ((gait_affine){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

static inline gait_vec3 gait_affine_direction(const gait_affine *m, gait_vec3 v)
{
    return v3_along(v3_along(v3_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}

static inline gait_vec3 gait_affine_point(const gait_affine *m, gait_vec3 v)
{
    return v3_add(gait_affine_direction(m, v), m->origin);
}

/* Where something lies that has the transform `m` within `parent`. */
static inline gait_affine gait_affine_within(const gait_affine *parent, gait_affine m)
{
    return (gait_affine){gait_affine_direction(parent, m.x), gait_affine_direction(parent, m.y),
                         gait_affine_direction(parent, m.z), gait_affine_point(parent, m.origin)};
}

/* From sixteen numbers, column by column. */
static inline gait_affine gait_affine_of_matrix(const float *m)
{
    return (gait_affine){v3_from_floats(m), v3_from_floats(m + 4), v3_from_floats(m + 8),
                         v3_from_floats(m + 12)};
}

static inline bool gait_affine_is_finite(const gait_affine *m)
{
    return v3_is_finite(m->x) && v3_is_finite(m->y) && v3_is_finite(m->z) &&
           v3_is_finite(m->origin);
}

static inline bool gait_affine_mirrors(const gait_affine *m)
{
    return v3_dot(v3_cross(m->x, m->y), m->z) < 0.0;
}

/* The inverse transpose, give or take a positive factor. */
static inline gait_affine gait_affine_for_normals(const gait_affine *m)
{
    double sign = gait_affine_mirrors(m) ? -1.0 : 1.0;
    return (gait_affine){v3_scale(v3_cross(m->y, m->z), sign), v3_scale(v3_cross(m->z, m->x), sign),
                         v3_scale(v3_cross(m->x, m->y), sign), GAIT_ZERO};
}

#endif
