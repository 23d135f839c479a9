/* Four doubles at a time, where one instruction holds them, which is only in AVX2. Code that uses
 * them must give the bits of the plain C that every other path runs in its place.
 *
 * A d4 takes the operators of arithmetic. A comparison gives a d4 too, as a mask. */
#ifndef GAIT_COLLISION_SIMD_DOUBLES_H
#define GAIT_COLLISION_SIMD_DOUBLES_H

#include "collision/simd/kernel.h"

#if defined(GAIT_SIMD_VECTOR) && defined(__AVX2__)
#define GAIT_HAS_D4

#include <gait/base.h>
#include <immintrin.h>

typedef __m256d d4;

GAIT_INLINE d4 d4_make(double a, double b, double c, double d)
{
    return _mm256_setr_pd(a, b, c, d);
}

GAIT_INLINE d4 d4_all(double value)
{
    return _mm256_set1_pd(value);
}

/* The next two agree with gait_min and gait_max. */
GAIT_INLINE d4 d4_min(d4 a, d4 b)
{
    return _mm256_min_pd(a, b);
}

GAIT_INLINE d4 d4_max(d4 a, d4 b)
{
    return _mm256_max_pd(a, b);
}

/* The least of the four, in every lane. */
GAIT_INLINE d4 d4_least(d4 a)
{
    a = d4_min(a, _mm256_permute_pd(a, 5));
    return d4_min(a, _mm256_permute2f128_pd(a, a, 1));
}

GAIT_INLINE d4 d4_less(d4 a, d4 b)
{
    return _mm256_cmp_pd(a, b, _CMP_LT_OQ);
}

GAIT_INLINE d4 d4_at_most(d4 a, d4 b)
{
    return _mm256_cmp_pd(a, b, _CMP_LE_OQ);
}

GAIT_INLINE d4 d4_or(d4 a, d4 b)
{
    return _mm256_or_pd(a, b);
}

GAIT_INLINE d4 d4_select(d4 which, d4 yes, d4 no)
{
    return _mm256_blendv_pd(no, yes, which);
}

/* Zero in the other lanes. */
GAIT_INLINE d4 d4_keep(d4 which, d4 yes)
{
    return _mm256_and_pd(which, yes);
}

GAIT_INLINE unsigned d4_bits(d4 mask)
{
    return (unsigned)_mm256_movemask_pd(mask);
}

/* From three that each repeat one pair of lanes: a, b, c, c of the first of the pair, and then of
 * the second. */
GAIT_INLINE d4 d4_firsts(d4 a, d4 b, d4 c)
{
    return _mm256_blend_pd(_mm256_unpacklo_pd(a, b), _mm256_unpacklo_pd(c, c), 12);
}

GAIT_INLINE d4 d4_seconds(d4 a, d4 b, d4 c)
{
    return _mm256_blend_pd(_mm256_unpackhi_pd(a, b), _mm256_unpackhi_pd(c, c), 12);
}

/* ---- One vector, in the first three lanes ---- */

GAIT_INLINE d4 d4_from(gait_vec3 v)
{
    return d4_make(v.x, v.y, v.z, 0.0);
}

GAIT_INLINE d4 d4_from_floats(float x, float y, float z)
{
    return _mm256_cvtps_pd(_mm_setr_ps(x, y, z, 0.0f));
}

/* This also overwrites the double that comes after the vector. */
GAIT_INLINE void d4_store(gait_vec3 *to, d4 v)
{
    _mm256_storeu_pd(&to->x, v);
}

/* y, z, x */
GAIT_INLINE d4 d4_rotated(d4 v)
{
    return _mm256_permute4x64_pd(v, 0xc9);
}

GAIT_INLINE d4 d4_cross(d4 a, d4 b)
{
    return d4_rotated(a * d4_rotated(b) - d4_rotated(a) * b);
}

GAIT_INLINE double d4_dot(d4 a, d4 b)
{
    d4 products = a * b;
    return products[0] + products[1] + products[2];
}

/* ---- Four vectors ---- */

typedef struct {
    d4 x, y, z;
} v4;

GAIT_INLINE v4 v4_all(gait_vec3 v)
{
    return (v4){d4_all(v.x), d4_all(v.y), d4_all(v.z)};
}

GAIT_INLINE v4 v4_add(v4 a, v4 b)
{
    return (v4){a.x + b.x, a.y + b.y, a.z + b.z};
}

GAIT_INLINE v4 v4_sub(v4 a, v4 b)
{
    return (v4){a.x - b.x, a.y - b.y, a.z - b.z};
}

GAIT_INLINE d4 v4_dot(v4 a, v4 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

GAIT_INLINE v4 v4_cross(v4 a, v4 b)
{
    return (v4){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* a, b, c, c, from three whose lanes are all alike. */
GAIT_INLINE d4 d4_merge(d4 a, d4 b, d4 c)
{
    return _mm256_blend_pd(_mm256_blend_pd(a, b, 2), c, 12);
}

GAIT_INLINE v4 v4_merge(v4 a, v4 b, v4 c)
{
    return (v4){d4_merge(a.x, b.x, c.x), d4_merge(a.y, b.y, c.y), d4_merge(a.z, b.z, c.z)};
}

#endif

#endif
