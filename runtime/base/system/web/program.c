/* WebAssembly cannot start a program. */
#include "base/system/program.h"

gait_program *gait_program_start(const char *const *words, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_SYSTEM, "%s cannot be started from a browser", words[0]);
    return NULL;
}

bool gait_program_write(gait_program *program, const void *bytes, size_t size)
{
    (void)program;
    (void)bytes;
    (void)size;
    return false;
}

bool gait_program_finish(gait_program *program, gait_error *error)
{
    (void)program;
    return gait_fail(error, GAIT_ERROR_SYSTEM, "no program was started");
}
