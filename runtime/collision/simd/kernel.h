/* Code that is compiled once for each instruction set, and chosen as the program runs.
 *
 * A file named *_kernel.c is compiled twice (gait_kernels in CMakeLists.txt): in plain C, and with
 * AVX2, NEON or WebAssembly SIMD. It defines GAIT_KERNEL(name), a header declares both with
 * GAIT_DECLARE_KERNEL, and callers choose with GAIT_PICK_KERNEL(world->vectors, name). */
#ifndef GAIT_COLLISION_SIMD_KERNEL_H
#define GAIT_COLLISION_SIMD_KERNEL_H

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

#define GAIT_KEY_DISTANCE 0x7ffffff8 /* the bits of a key that are not its lane */

GAIT_INLINE uint32_t gait_float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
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
