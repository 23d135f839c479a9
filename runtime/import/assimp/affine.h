/* Transforms in doubles, made from assimp's. */
#ifndef GAIT_IMPORT_ASSIMP_AFFINE_H
#define GAIT_IMPORT_ASSIMP_AFFINE_H

#include "base/math/vec3.h"
#include <assimp/types.h>

/* Where the axes go, and then the origin. */
typedef struct {
    gait_vec3 x, y, z, origin;
} gait_affine;

static inline gait_vec3 gait_affine_direction(const gait_affine *m, gait_vec3 v)
{
    return v3_along(v3_along(v3_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}

static inline gait_vec3 gait_affine_point(const gait_affine *m, gait_vec3 v)
{
    return v3_add(gait_affine_direction(m, v), m->origin);
}

static inline gait_vec3 gait_widen(float x, float y, float z)
{
    return v3((double)x, (double)y, (double)z);
}

/* Where something lies that has the transform `m` within `parent`. */
static inline gait_affine gait_affine_inside(const gait_affine *parent, const struct aiMatrix4x4 *m)
{
    return (gait_affine){gait_affine_direction(parent, gait_widen(m->a1, m->b1, m->c1)),
                         gait_affine_direction(parent, gait_widen(m->a2, m->b2, m->c2)),
                         gait_affine_direction(parent, gait_widen(m->a3, m->b3, m->c3)),
                         gait_affine_point(parent, gait_widen(m->a4, m->b4, m->c4))};
}

#endif
