/* Another program, such as ffmpeg, that reads what we write. No shell is involved. */
#ifndef GAIT_BASE_SYSTEM_PROGRAM_H
#define GAIT_BASE_SYSTEM_PROGRAM_H

#include "base/error.h"

typedef struct gait_program gait_program;

/* `words` ends in NULL. The first is a path, or a name to look for on the PATH. The program prints
 * where this one does. NULL on failure, with GAIT_ERROR_FILE if there is no such program. */
gait_program *gait_program_start(const char *const *words, gait_error *error);

/* Writes to its standard input. False if it has stopped reading: finishing then says why. */
bool gait_program_write(gait_program *program, const void *bytes, size_t size);

/* Ends its input, waits for it, and frees it. False unless its status was 0. */
bool gait_program_finish(gait_program *program, gait_error *error);

#endif
