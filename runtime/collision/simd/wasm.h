/* The lanes in WebAssembly SIMD. Include simd.h, not this. */
#ifndef GAIT_COLLISION_SIMD_WASM_H
#define GAIT_COLLISION_SIMD_WASM_H

#include "collision/simd/kernel.h"

#include <wasm_simd128.h>

typedef struct {
    v128_t low, high;
} f8;

typedef struct {
    v128_t low, high;
} m8;

GAIT_INLINE f8 f8_all(float value)
{
    return (f8){wasm_f32x4_splat(value), wasm_f32x4_splat(value)};
}

GAIT_INLINE f8 f8_three(double x, double y, double z)
{
    v128_t half = wasm_f32x4_make((float)x, (float)y, (float)z, 0.0f);
    return (f8){half, half};
}

GAIT_INLINE f8 f8_spread(f8 a, int lane)
{
    return (f8){wasm_i32x4_splat(a.low[lane]), wasm_i32x4_splat(a.high[lane])};
}

GAIT_INLINE f8 f8_load(const float *from)
{
    return (f8){wasm_v128_load(from), wasm_v128_load(from + 4)};
}

GAIT_INLINE void f8_store(float *to, f8 a)
{
    wasm_v128_store(to, a.low);
    wasm_v128_store(to + 4, a.high);
}

GAIT_INLINE f8 f8_add(f8 a, f8 b)
{
    return (f8){wasm_f32x4_add(a.low, b.low), wasm_f32x4_add(a.high, b.high)};
}

GAIT_INLINE f8 f8_sub(f8 a, f8 b)
{
    return (f8){wasm_f32x4_sub(a.low, b.low), wasm_f32x4_sub(a.high, b.high)};
}

GAIT_INLINE f8 f8_mul(f8 a, f8 b)
{
    return (f8){wasm_f32x4_mul(a.low, b.low), wasm_f32x4_mul(a.high, b.high)};
}

GAIT_INLINE f8 f8_div(f8 a, f8 b)
{
    return (f8){wasm_f32x4_div(a.low, b.low), wasm_f32x4_div(a.high, b.high)};
}

GAIT_INLINE f8 f8_sqrt(f8 a)
{
    return (f8){wasm_f32x4_sqrt(a.low), wasm_f32x4_sqrt(a.high)};
}

GAIT_INLINE f8 f8_negate(f8 a)
{
    return (f8){wasm_f32x4_neg(a.low), wasm_f32x4_neg(a.high)};
}

GAIT_INLINE f8 f8_abs(f8 a)
{
    return (f8){wasm_f32x4_abs(a.low), wasm_f32x4_abs(a.high)};
}

GAIT_INLINE m8 f8_less(f8 a, f8 b)
{
    return (m8){wasm_f32x4_lt(a.low, b.low), wasm_f32x4_lt(a.high, b.high)};
}

GAIT_INLINE m8 f8_at_most(f8 a, f8 b)
{
    return (m8){wasm_f32x4_le(a.low, b.low), wasm_f32x4_le(a.high, b.high)};
}

GAIT_INLINE m8 f8_equal(f8 a, f8 b)
{
    return (m8){wasm_f32x4_eq(a.low, b.low), wasm_f32x4_eq(a.high, b.high)};
}

GAIT_INLINE f8 f8_select(m8 which, f8 yes, f8 no)
{
    return (f8){wasm_v128_bitselect(yes.low, no.low, which.low),
                wasm_v128_bitselect(yes.high, no.high, which.high)};
}

/* The pseudo-minimum and maximum give their first operand on a tie or a NaN. */
GAIT_INLINE f8 f8_min(f8 a, f8 b)
{
    return (f8){wasm_f32x4_pmin(b.low, a.low), wasm_f32x4_pmin(b.high, a.high)};
}

GAIT_INLINE f8 f8_max(f8 a, f8 b)
{
    return (f8){wasm_f32x4_pmax(b.low, a.low), wasm_f32x4_pmax(b.high, a.high)};
}

GAIT_INLINE m8 m8_and(m8 a, m8 b)
{
    return (m8){wasm_v128_and(a.low, b.low), wasm_v128_and(a.high, b.high)};
}

GAIT_INLINE m8 m8_or(m8 a, m8 b)
{
    return (m8){wasm_v128_or(a.low, b.low), wasm_v128_or(a.high, b.high)};
}

GAIT_INLINE m8 m8_xor(m8 a, m8 b)
{
    return (m8){wasm_v128_xor(a.low, b.low), wasm_v128_xor(a.high, b.high)};
}

GAIT_INLINE m8 m8_and_not(m8 a, m8 b)
{
    return (m8){wasm_v128_andnot(a.low, b.low), wasm_v128_andnot(a.high, b.high)};
}

GAIT_INLINE unsigned m8_bits(m8 a)
{
    return wasm_i32x4_bitmask(a.low) | wasm_i32x4_bitmask(a.high) << 4;
}

GAIT_INLINE v128_t gait_swap_in_half(v128_t a, int distance)
{
    return distance == 1 ? wasm_i32x4_shuffle(a, a, 1, 0, 3, 2)
                         : wasm_i32x4_shuffle(a, a, 2, 3, 0, 1);
}

GAIT_INLINE f8 f8_swap(f8 a, int distance)
{
    if (distance == 4) return (f8){a.high, a.low};
    return (f8){gait_swap_in_half(a.low, distance), gait_swap_in_half(a.high, distance)};
}

GAIT_INLINE f8 f8_rough_mul_add(f8 a, f8 b, f8 c)
{
    return f8_add(f8_mul(a, b), c);
}

GAIT_INLINE f8 f8_rough_mul_sub(f8 a, f8 b, f8 c)
{
    return f8_sub(f8_mul(a, b), c);
}

GAIT_INLINE f8 f8_sooner(f8 a, f8 b)
{
    return f8_min(a, b);
}

GAIT_INLINE f8 f8_later(f8 a, f8 b)
{
    return f8_max(a, b);
}

typedef m8 k8;

GAIT_INLINE k8 k8_all(uint32_t key)
{
    return (k8){wasm_u32x4_splat(key), wasm_u32x4_splat(key)};
}

GAIT_INLINE k8 k8_make(f8 low, f8 high, uint32_t first)
{
    const v128_t distance = wasm_i32x4_splat(GAIT_KEY_DISTANCE);
    const k8 lanes = {wasm_i32x4_make(0, 1, 2, 3), wasm_i32x4_make(4, 5, 6, 7)};
    k8 keys = m8_and((k8){low.low, low.high}, (k8){distance, distance});
    return m8_or(m8_or(keys, m8_or(k8_all(first), lanes)), f8_less(high, low));
}

GAIT_INLINE k8 k8_min(k8 a, k8 b)
{
    return (k8){wasm_u32x4_min(a.low, b.low), wasm_u32x4_min(a.high, b.high)};
}

GAIT_INLINE k8 k8_least(k8 keys)
{
    v128_t least = wasm_u32x4_min(keys.low, keys.high);
    least = wasm_u32x4_min(least, gait_swap_in_half(least, 2));
    least = wasm_u32x4_min(least, gait_swap_in_half(least, 1));
    return (k8){least, least};
}

GAIT_INLINE uint32_t k8_first(k8 keys)
{
    return wasm_u32x4_extract_lane(keys.low, 0);
}

GAIT_INLINE k8 k8_without(k8 keys, k8 unwanted)
{
    return m8_or(
        keys, (m8){wasm_i32x4_eq(keys.low, unwanted.low), wasm_i32x4_eq(keys.high, unwanted.high)});
}

#endif
