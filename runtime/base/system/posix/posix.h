/* What the POSIX files share. It comes first, since it chooses what the system's headers declare.
 */
#ifndef GAIT_BASE_SYSTEM_POSIX_POSIX_H
#define GAIT_BASE_SYSTEM_POSIX_POSIX_H

#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE   /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE  /* NOLINT(bugprone-reserved-identifier) */

#include <stdbool.h>
#include <stddef.h>

#ifdef __APPLE__
#include <xlocale.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

bool gait_posix_write(int file, const void *bytes, size_t size);

/* A pipe that other programs do not inherit. */
bool gait_posix_pipe(int ends[2]);

#endif
