/* Filling in a gait_error. */
#ifndef GAIT_BASE_ERROR_H
#define GAIT_BASE_ERROR_H

#include <gait/base.h>

#ifdef __MINGW32__
#define GAIT_PRINTF(at, first) __attribute__((format(gnu_printf, at, first)))
#else
#define GAIT_PRINTF(at, first) __attribute__((format(printf, at, first)))
#endif

/* Fills `error`, which may be NULL. The arguments may point into its old message. */
void gait_error_set(gait_error *error, gait_status status, const char *format, ...)
    GAIT_PRINTF(3, 4);

/* The same, as an expression that is false: `return gait_fail(error, ...)`. */
#define gait_fail(...) (gait_error_set(__VA_ARGS__), false)

static inline bool gait_fail_memory(gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_MEMORY, "out of memory");
}

#endif
