#include "cli/cli.h"

extern const gait_command gait_run_command;

const gait_command *const gait_commands[] = {
    &gait_run_command,
    NULL,
};
