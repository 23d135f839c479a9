/* Numbers as bytes, the same on every system. */
#ifndef GAIT_BASE_MEMORY_BYTES_H
#define GAIT_BASE_MEMORY_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Whole numbers of `size` bytes, lowest byte first. */
static inline void gait_bytes_put(char *to, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) to[i] = (char)(value >> (8 * i));
}

static inline uint64_t gait_bytes_get(const char *from, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)(unsigned char)from[i] << (8 * i);
    return value;
}

static inline uint64_t gait_double_to_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double gait_double_from_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t gait_float_to_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float gait_float_from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif
