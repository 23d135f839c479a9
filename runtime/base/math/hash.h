/* A 64-bit hash that is the same on every system, for telling states and files apart. Recordings
 * store it, so it can never change. It is no defence against forgery. */
#ifndef GAIT_BASE_MATH_HASH_H
#define GAIT_BASE_MATH_HASH_H

#include <gait/base.h>
#include <string.h>

#define GAIT_HASH_START UINT64_C(0x6761697467616974)

static inline uint64_t gait_hash_integer(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ (hash >> 29);
}

static inline uint64_t gait_hash_double(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    /* Processors disagree on a NaN's bits. */
    return gait_hash_integer(hash, value == value ? bits : UINT64_MAX);
}

static inline uint64_t gait_hash_vec3(uint64_t hash, gait_vec3 v)
{
    return gait_hash_double(gait_hash_double(gait_hash_double(hash, v.x), v.y), v.z);
}

uint64_t gait_hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Without its zero byte. */
static inline uint64_t gait_hash_string(uint64_t hash, const char *string)
{
    return gait_hash_bytes(hash, string, strlen(string));
}

#endif
