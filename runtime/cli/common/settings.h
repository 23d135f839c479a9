/* The values that a command is given with --set NAME=VALUE. */
#ifndef GAIT_CLI_COMMON_SETTINGS_H
#define GAIT_CLI_COMMON_SETTINGS_H

#include "cli/common/cli.h"
#include "game/desc.h"
#include "sim/params/param.h"

enum { GAIT_MAX_SETTINGS = 2 * GAIT_MAX_PARAMS }; /* a style's and a camera's */

/* All zero is empty. It points into itself, so it must not move. */
typedef struct {
    gait_param_setting items[GAIT_MAX_SETTINGS];
    char names[GAIT_MAX_SETTINGS][GAIT_PARAM_TEXT_SIZE];
    size_t count;
} gait_cli_settings;

/* Adds the value of one --set. If it is malformed, reports wrong usage and returns false. */
bool gait_cli_add_setting(const gait_cli *cli, const char *value, gait_cli_settings *settings);

#endif
