/* The lanes in AVX2. Include simd.h, not this. */
#ifndef GAIT_COLLISION_SIMD_AVX2_H
#define GAIT_COLLISION_SIMD_AVX2_H

#include "collision/simd/kernel.h"

#include <immintrin.h>

typedef __m256 f8;
typedef __m256 m8;

GAIT_INLINE f8 f8_all(float value)
{
    return _mm256_set1_ps(value);
}

GAIT_INLINE f8 f8_three(double x, double y, double z)
{
    __m128 half = _mm256_cvtpd_ps(_mm256_setr_pd(x, y, z, 0.0));
    return _mm256_set_m128(half, half);
}

GAIT_INLINE f8 f8_spread(f8 a, int lane)
{
    return _mm256_permutevar_ps(a, _mm256_set1_epi32(lane));
}

GAIT_INLINE f8 f8_load(const float *from)
{
    return _mm256_loadu_ps(from);
}

GAIT_INLINE void f8_store(float *to, f8 a)
{
    _mm256_storeu_ps(to, a);
}

GAIT_INLINE f8 f8_add(f8 a, f8 b)
{
    return _mm256_add_ps(a, b);
}

GAIT_INLINE f8 f8_sub(f8 a, f8 b)
{
    return _mm256_sub_ps(a, b);
}

GAIT_INLINE f8 f8_mul(f8 a, f8 b)
{
    return _mm256_mul_ps(a, b);
}

GAIT_INLINE f8 f8_div(f8 a, f8 b)
{
    return _mm256_div_ps(a, b);
}

GAIT_INLINE f8 f8_sqrt(f8 a)
{
    return _mm256_sqrt_ps(a);
}

GAIT_INLINE f8 f8_negate(f8 a)
{
    return _mm256_xor_ps(a, _mm256_set1_ps(-0.0f));
}

GAIT_INLINE f8 f8_abs(f8 a)
{
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a);
}

GAIT_INLINE m8 f8_less(f8 a, f8 b)
{
    return _mm256_cmp_ps(a, b, _CMP_LT_OQ);
}

GAIT_INLINE m8 f8_at_most(f8 a, f8 b)
{
    return _mm256_cmp_ps(a, b, _CMP_LE_OQ);
}

GAIT_INLINE m8 f8_equal(f8 a, f8 b)
{
    return _mm256_cmp_ps(a, b, _CMP_EQ_OQ);
}

GAIT_INLINE f8 f8_select(m8 which, f8 yes, f8 no)
{
    return _mm256_blendv_ps(no, yes, which);
}

GAIT_INLINE f8 f8_min(f8 a, f8 b)
{
    return _mm256_min_ps(a, b);
}

GAIT_INLINE f8 f8_max(f8 a, f8 b)
{
    return _mm256_max_ps(a, b);
}

GAIT_INLINE m8 m8_and(m8 a, m8 b)
{
    return _mm256_and_ps(a, b);
}

GAIT_INLINE m8 m8_or(m8 a, m8 b)
{
    return _mm256_or_ps(a, b);
}

GAIT_INLINE m8 m8_xor(m8 a, m8 b)
{
    return _mm256_xor_ps(a, b);
}

GAIT_INLINE m8 m8_and_not(m8 a, m8 b)
{
    return _mm256_andnot_ps(b, a);
}

GAIT_INLINE unsigned m8_bits(m8 a)
{
    return (unsigned)_mm256_movemask_ps(a);
}

GAIT_INLINE f8 f8_swap(f8 a, int distance)
{
    if (distance == 1) return _mm256_permute_ps(a, 0xb1);
    if (distance == 2) return _mm256_permute_ps(a, 0x4e);
    return _mm256_permute2f128_ps(a, a, 1);
}

GAIT_INLINE f8 f8_rough_mul_add(f8 a, f8 b, f8 c)
{
    return _mm256_fmadd_ps(a, b, c);
}

GAIT_INLINE f8 f8_rough_mul_sub(f8 a, f8 b, f8 c)
{
    return _mm256_fmsub_ps(a, b, c);
}

GAIT_INLINE f8 f8_sooner(f8 a, f8 b)
{
    return _mm256_castsi256_ps(_mm256_min_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b)));
}

GAIT_INLINE f8 f8_later(f8 a, f8 b)
{
    return _mm256_castsi256_ps(_mm256_max_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b)));
}

typedef __m256i k8;

GAIT_INLINE k8 k8_all(uint32_t key)
{
    return _mm256_set1_epi32((int)key);
}

GAIT_INLINE k8 k8_make(f8 low, f8 high, uint32_t first)
{
    k8 enter = _mm256_castps_si256(low), leave = _mm256_castps_si256(high);
    k8 numbers = _mm256_or_si256(k8_all(first), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    k8 keys =
        _mm256_or_si256(_mm256_and_si256(enter, _mm256_set1_epi32(GAIT_KEY_DISTANCE)), numbers);
    return _mm256_or_si256(keys, _mm256_cmpgt_epi32(enter, leave));
}

GAIT_INLINE k8 k8_min(k8 a, k8 b)
{
    return _mm256_min_epu32(a, b);
}

GAIT_INLINE k8 k8_least(k8 keys)
{
    keys = k8_min(keys, _mm256_permute2x128_si256(keys, keys, 1));
    keys = k8_min(keys, _mm256_shuffle_epi32(keys, 0x4e));
    return k8_min(keys, _mm256_shuffle_epi32(keys, 0xb1));
}

GAIT_INLINE uint32_t k8_first(k8 keys)
{
    return (uint32_t)_mm_cvtsi128_si32(_mm256_castsi256_si128(keys));
}

GAIT_INLINE k8 k8_without(k8 keys, k8 unwanted)
{
    return _mm256_or_si256(keys, _mm256_cmpeq_epi32(keys, unwanted));
}

#endif
