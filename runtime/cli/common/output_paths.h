/* Checking the paths of the files that a command is to write. */
#ifndef GAIT_CLI_COMMON_OUTPUT_PATHS_H
#define GAIT_CLI_COMMON_OUTPUT_PATHS_H

#include "base/system/output.h"
#include "cli/common/cli.h"

/* Reads the path of a file to write. Refuses one named like another kind of file, because
 * `gait --trace classic.lua` is a slip that would otherwise cost someone their script. */
bool gait_cli_output_path(const gait_cli *cli, int option, const char *value, const char **path);

/* Fails if such a file could not be written there. Call it before long work, so that none is lost
 * to a slip. Accepts a NULL path. */
bool gait_cli_check_output(gait_output_kind kind, const char *path, gait_error *error);

#endif
