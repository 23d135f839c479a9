/* The lanes in NEON. Include simd.h, not this. */
#ifndef GAIT_COLLISION_SIMD_NEON_H
#define GAIT_COLLISION_SIMD_NEON_H

#include "collision/simd/kernel.h"

#include <arm_neon.h>

typedef struct {
    float32x4_t low, high;
} f8;

typedef struct {
    uint32x4_t low, high;
} m8;

GAIT_INLINE f8 f8_all(float value)
{
    return (f8){vdupq_n_f32(value), vdupq_n_f32(value)};
}

GAIT_INLINE f8 f8_three(double x, double y, double z)
{
    float32x4_t half = {(float)x, (float)y, (float)z, 0.0f};
    return (f8){half, half};
}

GAIT_INLINE f8 f8_spread(f8 a, int lane)
{
    return (f8){vdupq_n_f32(a.low[lane]), vdupq_n_f32(a.high[lane])};
}

GAIT_INLINE f8 f8_load(const float *from)
{
    return (f8){vld1q_f32(from), vld1q_f32(from + 4)};
}

GAIT_INLINE void f8_store(float *to, f8 a)
{
    vst1q_f32(to, a.low);
    vst1q_f32(to + 4, a.high);
}

GAIT_INLINE f8 f8_add(f8 a, f8 b)
{
    return (f8){vaddq_f32(a.low, b.low), vaddq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_sub(f8 a, f8 b)
{
    return (f8){vsubq_f32(a.low, b.low), vsubq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_mul(f8 a, f8 b)
{
    return (f8){vmulq_f32(a.low, b.low), vmulq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_div(f8 a, f8 b)
{
    return (f8){vdivq_f32(a.low, b.low), vdivq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_sqrt(f8 a)
{
    return (f8){vsqrtq_f32(a.low), vsqrtq_f32(a.high)};
}

GAIT_INLINE f8 f8_negate(f8 a)
{
    return (f8){vnegq_f32(a.low), vnegq_f32(a.high)};
}

GAIT_INLINE f8 f8_abs(f8 a)
{
    return (f8){vabsq_f32(a.low), vabsq_f32(a.high)};
}

GAIT_INLINE m8 f8_less(f8 a, f8 b)
{
    return (m8){vcltq_f32(a.low, b.low), vcltq_f32(a.high, b.high)};
}

GAIT_INLINE m8 f8_at_most(f8 a, f8 b)
{
    return (m8){vcleq_f32(a.low, b.low), vcleq_f32(a.high, b.high)};
}

GAIT_INLINE m8 f8_equal(f8 a, f8 b)
{
    return (m8){vceqq_f32(a.low, b.low), vceqq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_select(m8 which, f8 yes, f8 no)
{
    return (f8){vbslq_f32(which.low, yes.low, no.low), vbslq_f32(which.high, yes.high, no.high)};
}

/* NEON's own minimum and maximum treat zeros and NaN differently from the other paths. */
GAIT_INLINE f8 f8_min(f8 a, f8 b)
{
    return f8_select(f8_less(a, b), a, b);
}

GAIT_INLINE f8 f8_max(f8 a, f8 b)
{
    return f8_select(f8_less(b, a), a, b);
}

GAIT_INLINE m8 m8_and(m8 a, m8 b)
{
    return (m8){vandq_u32(a.low, b.low), vandq_u32(a.high, b.high)};
}

GAIT_INLINE m8 m8_or(m8 a, m8 b)
{
    return (m8){vorrq_u32(a.low, b.low), vorrq_u32(a.high, b.high)};
}

GAIT_INLINE m8 m8_xor(m8 a, m8 b)
{
    return (m8){veorq_u32(a.low, b.low), veorq_u32(a.high, b.high)};
}

GAIT_INLINE m8 m8_and_not(m8 a, m8 b)
{
    return (m8){vbicq_u32(a.low, b.low), vbicq_u32(a.high, b.high)};
}

GAIT_INLINE unsigned m8_bits(m8 a)
{
    const uint32x4_t low = {1, 2, 4, 8}, high = {16, 32, 64, 128};
    return vaddvq_u32(vorrq_u32(vandq_u32(a.low, low), vandq_u32(a.high, high)));
}

GAIT_INLINE f8 f8_swap(f8 a, int distance)
{
    if (distance == 1) return (f8){vrev64q_f32(a.low), vrev64q_f32(a.high)};
    if (distance == 2) return (f8){vextq_f32(a.low, a.low, 2), vextq_f32(a.high, a.high, 2)};
    return (f8){a.high, a.low};
}

GAIT_INLINE f8 f8_rough_mul_add(f8 a, f8 b, f8 c)
{
    return (f8){vfmaq_f32(c.low, a.low, b.low), vfmaq_f32(c.high, a.high, b.high)};
}

GAIT_INLINE f8 f8_rough_mul_sub(f8 a, f8 b, f8 c)
{
    return f8_rough_mul_add(a, b, f8_negate(c));
}

GAIT_INLINE f8 f8_sooner(f8 a, f8 b)
{
    return (f8){vminq_f32(a.low, b.low), vminq_f32(a.high, b.high)};
}

GAIT_INLINE f8 f8_later(f8 a, f8 b)
{
    return (f8){vmaxq_f32(a.low, b.low), vmaxq_f32(a.high, b.high)};
}

typedef m8 k8;

GAIT_INLINE k8 k8_all(uint32_t key)
{
    return (k8){vdupq_n_u32(key), vdupq_n_u32(key)};
}

GAIT_INLINE k8 k8_make(f8 low, f8 high, uint32_t first)
{
    const uint32x4_t distance = vdupq_n_u32(GAIT_KEY_DISTANCE);
    k8 keys = {vandq_u32(vreinterpretq_u32_f32(low.low), distance),
               vandq_u32(vreinterpretq_u32_f32(low.high), distance)};
    k8 numbers = m8_or(k8_all(first), (k8){{0, 1, 2, 3}, {4, 5, 6, 7}});
    return m8_or(m8_or(keys, numbers), f8_less(high, low));
}

GAIT_INLINE k8 k8_min(k8 a, k8 b)
{
    return (k8){vminq_u32(a.low, b.low), vminq_u32(a.high, b.high)};
}

GAIT_INLINE k8 k8_least(k8 keys)
{
    return k8_all(vminvq_u32(vminq_u32(keys.low, keys.high)));
}

GAIT_INLINE uint32_t k8_first(k8 keys)
{
    return vgetq_lane_u32(keys.low, 0);
}

GAIT_INLINE k8 k8_without(k8 keys, k8 unwanted)
{
    return m8_or(keys,
                 (m8){vceqq_u32(keys.low, unwanted.low), vceqq_u32(keys.high, unwanted.high)});
}

#endif
