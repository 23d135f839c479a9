#include "cli/common/settings.h"

#include <stdio.h>
#include <string.h>

bool gait_cli_add_setting(const gait_cli *cli, const char *value, gait_cli_settings *settings)
{
    size_t split = strcspn(value, "=");
    if (split == 0 || !value[split]) {
        gait_cli_usage(cli, "--set takes NAME=VALUE, not `%s`", value);
        return false;
    }
    if (settings->count == GAIT_MAX_SETTINGS) {
        gait_cli_usage(cli, "--set can be given at most %d times", GAIT_MAX_SETTINGS);
        return false;
    }
    char *name = settings->names[settings->count];
    snprintf(name, sizeof settings->names[0], "%.*s", (int)split, value);
    settings->items[settings->count++] = (gait_param_setting){name, value + split + 1};
    return true;
}
