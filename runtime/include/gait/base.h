/* What every part of Gait shares. Metres, seconds, kilograms, degrees; right-handed, +Y is up. */
#ifndef GAIT_BASE_H
#define GAIT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". The string lives as long as the program. */
const char *gait_version(void);

typedef struct {
    double x, y, z;
} gait_vec3;

/* A rotation, of unit length. {0, 0, 0, 1} turns nothing. */
typedef struct {
    double x, y, z, w;
} gait_quat;

typedef enum {
    GAIT_OK,
    GAIT_ERROR_ARGUMENT, /* a value that makes no sense: NaN, a negative size, a stale id */
    GAIT_ERROR_MEMORY,   /* the allocator said no */
    GAIT_ERROR_LIMIT,    /* past a stated limit of size, count or depth */
    GAIT_ERROR_FILE,     /* a file could not be read or written, or its contents are wrong */
    GAIT_ERROR_SCRIPT,   /* a Lua script is at fault */
    GAIT_ERROR_SYSTEM,   /* no display, no OpenGL, no thread */
} gait_status;

/* Why a call failed. A call that fails changes nothing else. Pass NULL if you need no reason. */
typedef struct {
    gait_status status;
    char message[1024]; /* "file:line: cause" where there is a file */
} gait_error;

/* Where memory comes from. Wherever an allocator is taken, NULL or all zero means the C library's.
 * `reallocate` allocates when `block` is NULL, frees when `new_size` is 0, and otherwise resizes.
 * It returns memory aligned to 16 bytes, or NULL with `block` left as it was. */
typedef struct {
    void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
    void *user;
} gait_allocator;

#ifdef __cplusplus
}
#endif

#endif
