/* The lanes in plain C. Include simd.h, not this. */
#ifndef GAIT_COLLISION_SIMD_PORTABLE_H
#define GAIT_COLLISION_SIMD_PORTABLE_H

#include "collision/simd/kernel.h"

typedef struct {
    float lane[GAIT_LANES];
} f8;

typedef struct {
    int32_t lane[GAIT_LANES];
} m8;

#define GAIT_RETURN_LANES(type, value)                             \
    type result;                                                   \
    for (int i = 0; i < GAIT_LANES; i++) result.lane[i] = (value); \
    return result

GAIT_INLINE f8 f8_all(float value)
{
    GAIT_RETURN_LANES(f8, value);
}

/* One vector, with a zero after it, in each half. */
GAIT_INLINE f8 f8_three(double x, double y, double z)
{
    return (f8){{(float)x, (float)y, (float)z, 0.0f, (float)x, (float)y, (float)z, 0.0f}};
}

/* One lane of each half, in all of that half. */
GAIT_INLINE f8 f8_spread(f8 a, int lane)
{
    GAIT_RETURN_LANES(f8, a.lane[(i & 4) + lane]);
}

/* Loads and stores need no alignment. */
GAIT_INLINE f8 f8_load(const float *from)
{
    GAIT_RETURN_LANES(f8, from[i]);
}

GAIT_INLINE void f8_store(float *to, f8 a)
{
    for (int i = 0; i < GAIT_LANES; i++) to[i] = a.lane[i];
}

GAIT_INLINE f8 f8_add(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] + b.lane[i]);
}

GAIT_INLINE f8 f8_sub(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] - b.lane[i]);
}

GAIT_INLINE f8 f8_mul(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] * b.lane[i]);
}

GAIT_INLINE f8 f8_div(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] / b.lane[i]);
}

GAIT_INLINE f8 f8_sqrt(f8 a)
{
    GAIT_RETURN_LANES(f8, sqrtf(a.lane[i]));
}

GAIT_INLINE f8 f8_negate(f8 a)
{
    GAIT_RETURN_LANES(f8, -a.lane[i]);
}

GAIT_INLINE f8 f8_abs(f8 a)
{
    GAIT_RETURN_LANES(f8, fabsf(a.lane[i]));
}

/* Comparisons with NaN are false. */
GAIT_INLINE m8 f8_less(f8 a, f8 b)
{
    GAIT_RETURN_LANES(m8, -(a.lane[i] < b.lane[i]));
}

GAIT_INLINE m8 f8_at_most(f8 a, f8 b)
{
    GAIT_RETURN_LANES(m8, -(a.lane[i] <= b.lane[i]));
}

GAIT_INLINE m8 f8_equal(f8 a, f8 b)
{
    GAIT_RETURN_LANES(m8, -(a.lane[i] == b.lane[i]));
}

GAIT_INLINE f8 f8_select(m8 which, f8 yes, f8 no)
{
    GAIT_RETURN_LANES(f8, which.lane[i] ? yes.lane[i] : no.lane[i]);
}

/* These two give `b` on a tie, and if either is NaN. */
GAIT_INLINE f8 f8_min(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] < b.lane[i] ? a.lane[i] : b.lane[i]);
}

GAIT_INLINE f8 f8_max(f8 a, f8 b)
{
    GAIT_RETURN_LANES(f8, a.lane[i] > b.lane[i] ? a.lane[i] : b.lane[i]);
}

GAIT_INLINE m8 m8_and(m8 a, m8 b)
{
    GAIT_RETURN_LANES(m8, a.lane[i] & b.lane[i]);
}

GAIT_INLINE m8 m8_or(m8 a, m8 b)
{
    GAIT_RETURN_LANES(m8, a.lane[i] | b.lane[i]);
}

GAIT_INLINE m8 m8_xor(m8 a, m8 b)
{
    GAIT_RETURN_LANES(m8, a.lane[i] ^ b.lane[i]);
}

GAIT_INLINE m8 m8_and_not(m8 a, m8 b)
{
    GAIT_RETURN_LANES(m8, a.lane[i] & ~b.lane[i]);
}

/* Bit i is lane i. */
GAIT_INLINE unsigned m8_bits(m8 a)
{
    unsigned bits = 0;
    for (int i = 0; i < GAIT_LANES; i++) bits |= (unsigned)a.lane[i] & 1u << i;
    return bits;
}

/* Exchanges lanes that are `distance` apart: 1, 2 or 4. */
GAIT_INLINE f8 f8_swap(f8 a, int distance)
{
    GAIT_RETURN_LANES(f8, a.lane[i ^ distance]);
}

/* a * b + c and a * b - c, rounded once on some paths and twice on others. Use them only in tests
 * that have a margin. */
GAIT_INLINE f8 f8_rough_mul_add(f8 a, f8 b, f8 c)
{
    return f8_add(f8_mul(a, b), c);
}

GAIT_INLINE f8 f8_rough_mul_sub(f8 a, f8 b, f8 c)
{
    return f8_sub(f8_mul(a, b), c);
}

/* A quicker minimum and maximum, for distances along a line. If both are negative they may give
 * either. Neither may be NaN. */
GAIT_INLINE f8 f8_sooner(f8 a, f8 b)
{
    return f8_min(a, b);
}

GAIT_INLINE f8 f8_later(f8 a, f8 b)
{
    return f8_max(a, b);
}

/* Eight keys, for taking things in order of distance without sorting them. A key is the leading
 * bits of a distance that is not negative, followed by a number. All ones is no key. */
typedef struct {
    uint32_t lane[GAIT_LANES];
} k8;

GAIT_INLINE k8 k8_all(uint32_t key)
{
    GAIT_RETURN_LANES(k8, key);
}

/* Keys at the distances `low`, numbered from `first`, which is a multiple of eight. A lane gets no
 * key if `low` is over `high`, and may get none if `high` is -0. */
GAIT_INLINE k8 k8_make(f8 low, f8 high, uint32_t first)
{
    GAIT_RETURN_LANES(k8, (gait_float_to_bits(low.lane[i]) & GAIT_KEY_DISTANCE) | first |
                              (uint32_t)i | -(uint32_t)(low.lane[i] > high.lane[i]));
}

GAIT_INLINE k8 k8_min(k8 a, k8 b)
{
    GAIT_RETURN_LANES(k8, a.lane[i] < b.lane[i] ? a.lane[i] : b.lane[i]);
}

/* The least of the eight, in every lane. */
GAIT_INLINE k8 k8_least(k8 keys)
{
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < GAIT_LANES; i++) least = keys.lane[i] < least ? keys.lane[i] : least;
    return k8_all(least);
}

GAIT_INLINE uint32_t k8_first(k8 keys)
{
    return keys.lane[0];
}

/* Removes each key that equals the one in its lane of `unwanted`. */
GAIT_INLINE k8 k8_without(k8 keys, k8 unwanted)
{
    GAIT_RETURN_LANES(k8, keys.lane[i] | -(uint32_t)(keys.lane[i] == unwanted.lane[i]));
}

#endif
