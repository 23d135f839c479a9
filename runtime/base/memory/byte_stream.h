/* Writing and reading binary files in order, the same on every system. */
#ifndef GAIT_BASE_MEMORY_BYTE_STREAM_H
#define GAIT_BASE_MEMORY_BYTE_STREAM_H

#include "base/memory/bytes.h"
#include "base/text/text.h"
#include <math.h>

static inline void gait_write_number(gait_text *bytes, uint64_t value, size_t size)
{
    char encoded[8];
    gait_bytes_put(encoded, value, size);
    gait_text_add(bytes, encoded, size);
}

/* With its zero byte. NULL is written as "". */
static inline void gait_write_string(gait_text *bytes, const char *string)
{
    if (!string) string = "";
    gait_text_add(bytes, string, strlen(string) + 1);
}

/* Once it has failed, it gives zeros and empty strings. */
typedef struct {
    const char *at, *end;
    bool failed;
} gait_byte_reader;

static inline const char *gait_read_bytes(gait_byte_reader *from, size_t size)
{
    from->failed = from->failed || size > (size_t)(from->end - from->at);
    if (from->failed) return "";
    from->at += size;
    return from->at - size;
}

static inline uint64_t gait_read_number(gait_byte_reader *from, size_t size)
{
    const char *bytes = gait_read_bytes(from, size);
    return from->failed ? 0 : gait_bytes_get(bytes, size);
}

static inline const char *gait_read_string(gait_byte_reader *from)
{
    const char *zero = memchr(from->at, 0, (size_t)(from->end - from->at));
    return gait_read_bytes(from, zero ? (size_t)(zero - from->at) + 1 : SIZE_MAX);
}

/* These fail for a number that is further from zero than `limit`, or is none. */
static inline double gait_read_double(gait_byte_reader *from, double limit)
{
    double value = gait_double_from_bits(gait_read_number(from, 8));
    from->failed = from->failed || !(fabs(value) <= limit);
    return from->failed ? 0.0 : value;
}

static inline float gait_read_float(gait_byte_reader *from, float limit)
{
    float value = gait_float_from_bits((uint32_t)gait_read_number(from, 4));
    from->failed = from->failed || !(fabsf(value) <= limit);
    return from->failed ? 0.0f : value;
}

static inline gait_vec3 gait_read_vec3(gait_byte_reader *from, double limit)
{
    double x = gait_read_double(from, limit), y = gait_read_double(from, limit);
    return (gait_vec3){x, y, gait_read_double(from, limit)};
}

#endif
