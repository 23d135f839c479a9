/* Eight floats at a time, with the same bits on every path.
 *
 * f8 is eight floats and m8 eight truths. Each path has the functions of portable.h, which
 * says what they mean. Only those that say so, and a NaN's sign and payload, may differ between
 * paths. Keep stored data in float arrays: these types need more alignment than an allocator gives.
 */
#ifndef GAIT_COLLISION_SIMD_SIMD_H
#define GAIT_COLLISION_SIMD_SIMD_H

#include "collision/simd/kernel.h"

#if defined(GAIT_SIMD_VECTOR) && defined(__AVX2__)
#include "collision/simd/avx2.h"
#elif defined(GAIT_SIMD_VECTOR) && defined(__aarch64__)
#include "collision/simd/neon.h"
#elif defined(GAIT_SIMD_VECTOR) && defined(__wasm_simd128__)
#include "collision/simd/wasm.h"
#else
#include "collision/simd/portable.h"
#endif

GAIT_INLINE f8 f8_clamp(f8 value, f8 low, f8 high)
{
    return f8_min(f8_max(value, low), high);
}

/* The least of the eight, in every lane. */
GAIT_INLINE f8 f8_least(f8 a)
{
    a = f8_min(a, f8_swap(a, 1));
    a = f8_min(a, f8_swap(a, 2));
    return f8_min(a, f8_swap(a, 4));
}

/* Removes the least key, and returns it. */
GAIT_INLINE uint32_t k8_take(k8 *keys)
{
    k8 least = k8_least(*keys);
    *keys = k8_without(*keys, least);
    return k8_first(least);
}

/* Eight vectors. */
typedef struct {
    f8 x, y, z;
} v8;

GAIT_INLINE v8 v8_all(float x, float y, float z)
{
    return (v8){f8_all(x), f8_all(y), f8_all(z)};
}

GAIT_INLINE v8 v8_load(const float from[3][GAIT_LANES])
{
    return (v8){f8_load(from[0]), f8_load(from[1]), f8_load(from[2])};
}

GAIT_INLINE v8 v8_add(v8 a, v8 b)
{
    return (v8){f8_add(a.x, b.x), f8_add(a.y, b.y), f8_add(a.z, b.z)};
}

GAIT_INLINE v8 v8_sub(v8 a, v8 b)
{
    return (v8){f8_sub(a.x, b.x), f8_sub(a.y, b.y), f8_sub(a.z, b.z)};
}

GAIT_INLINE v8 v8_scale(v8 v, f8 by)
{
    return (v8){f8_mul(v.x, by), f8_mul(v.y, by), f8_mul(v.z, by)};
}

GAIT_INLINE v8 v8_select(m8 which, v8 yes, v8 no)
{
    return (v8){f8_select(which, yes.x, no.x), f8_select(which, yes.y, no.y),
                f8_select(which, yes.z, no.z)};
}

GAIT_INLINE f8 v8_dot(v8 a, v8 b)
{
    return f8_add(f8_add(f8_mul(a.x, b.x), f8_mul(a.y, b.y)), f8_mul(a.z, b.z));
}

GAIT_INLINE v8 v8_cross(v8 a, v8 b)
{
    return (v8){f8_sub(f8_mul(a.y, b.z), f8_mul(a.z, b.y)),
                f8_sub(f8_mul(a.z, b.x), f8_mul(a.x, b.z)),
                f8_sub(f8_mul(a.x, b.y), f8_mul(a.y, b.x))};
}

/* The next three may differ in the last bit between paths: they are for tests with a margin. */
GAIT_INLINE f8 v8_rough_dot(v8 a, v8 b)
{
    return f8_rough_mul_add(a.z, b.z, f8_rough_mul_add(a.y, b.y, f8_mul(a.x, b.x)));
}

GAIT_INLINE v8 v8_rough_cross(v8 a, v8 b)
{
    return (v8){f8_rough_mul_sub(a.y, b.z, f8_mul(a.z, b.y)),
                f8_rough_mul_sub(a.z, b.x, f8_mul(a.x, b.z)),
                f8_rough_mul_sub(a.x, b.y, f8_mul(a.y, b.x))};
}

/* from + way * part */
GAIT_INLINE v8 v8_rough_along(v8 from, v8 way, f8 part)
{
    return (v8){f8_rough_mul_add(way.x, part, from.x), f8_rough_mul_add(way.y, part, from.y),
                f8_rough_mul_add(way.z, part, from.z)};
}

#endif
