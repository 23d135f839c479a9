/* Code that is compiled once for each instruction set, and chosen as the program runs.
 *
 * A file named *_kernel.c is compiled twice (gait_kernels in CMakeLists.txt): in plain C, and with
 * AVX2, NEON or WebAssembly SIMD. It defines GAIT_KERNEL(name), a header declares both with
 * GAIT_DECLARE_KERNEL, and callers choose with GAIT_PICK_KERNEL(world->vectors, name). */
#ifndef GAIT_COLLISION_SIMD_KERNEL_H
#define GAIT_COLLISION_SIMD_KERNEL_H

#include "base/memory/bytes.h"
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define GAIT_LANES 8
#define GAIT_INLINE static inline __attribute__((always_inline))

#ifdef GAIT_SIMD_VECTOR
#define GAIT_KERNEL(name) name##_vector
#else
#define GAIT_KERNEL(name) name##_portable
#endif

#define GAIT_DECLARE_KERNEL(result, name, ...) \
    result name##_portable(__VA_ARGS__);       \
    result name##_vector(__VA_ARGS__)

#define GAIT_PICK_KERNEL(vectors, name) ((vectors) ? name##_vector : name##_portable)

/* The two parts of a key: see k8 in portable.h. */
#define GAIT_KEY_DISTANCE 0x7fffe000
#define GAIT_KEY_NUMBER 0x1fffu

/* Removes the lowest set bit from a set of lanes, such as m8_bits gives, and returns its lane. */
GAIT_INLINE unsigned gait_take_lane(unsigned *bits)
{
    unsigned lane = (unsigned)__builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

/* Whether this processor can run the vector kernels. The compiler's runtime asks the processor
 * as the program loads, so on any later thread this only reads. */
static inline bool gait_has_vectors(void)
{
#if defined(__x86_64__)
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    return true;
#else
    return false;
#endif
}

#endif
