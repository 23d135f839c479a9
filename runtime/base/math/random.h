/* Seeded random numbers (SplitMix64). Any state is a good seed. */
#ifndef GAIT_BASE_MATH_RANDOM_H
#define GAIT_BASE_MATH_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} gait_random;

static inline uint64_t gait_random_bits(gait_random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From `low` up to, but not including, `high`. */
static inline double gait_random_between(gait_random *random, double low, double high)
{
    return low + (high - low) * ((double)(gait_random_bits(random) >> 11) * 0x1p-53);
}

#endif
