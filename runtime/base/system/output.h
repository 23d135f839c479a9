/* Writing to a path that the user named. A slip such as `--screenshot town.blend` must not cost
 * them their work, so an output replaces only a file of its own kind. */
#ifndef GAIT_BASE_SYSTEM_OUTPUT_H
#define GAIT_BASE_SYSTEM_OUTPUT_H

#include "base/error.h"
#include <stdio.h>

typedef enum {
    GAIT_OUTPUT_RECORDING,
    GAIT_OUTPUT_PICTURE,
    GAIT_OUTPUT_TRACE,
    GAIT_OUTPUT_VIDEO,
    GAIT_OUTPUT_SHEET,
    GAIT_OUTPUT_PAGE,
    GAIT_OUTPUT_ARCHIVE,
    GAIT_OUTPUT_REACH,
} gait_output_kind;

/* True if nothing would be lost but an earlier output: there is no file at `path`, or it is empty,
 * or it has the name or the first bytes of this kind. A link is judged by what it leads to. */
bool gait_output_check(gait_output_kind kind, const char *path, gait_error *error);

/* That check, and then gait_file_replace. */
bool gait_output_write(gait_output_kind kind, const char *path, const void *bytes, size_t size,
                       gait_error *error);

/* That check, and then an empty file to write to bit by bit. It may be a pipe or a device. */
FILE *gait_output_open(gait_output_kind kind, const char *path, gait_error *error);

#endif
