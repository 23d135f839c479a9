/* What `gait play` and `gait replay` share: the options of the window, and opening it. */
#ifndef GAIT_CLI_COMMON_WINDOW_OPTIONS_H
#define GAIT_CLI_COMMON_WINDOW_OPTIONS_H

#include "app/options.h"
#include "cli/common/cli.h"

enum {
    GAIT_OPTION_CAMERA,
    GAIT_OPTION_FRAMES,
    GAIT_OPTION_SCREENSHOT,
    GAIT_OPTION_TRACE,
    GAIT_OPTION_TRACE_WITH,
    GAIT_OPTION_GHOST,
    GAIT_OPTION_SIZE,
    GAIT_OPTION_QUALITY,
    GAIT_OPTION_NO_HUD,
    GAIT_WINDOW_OPTION_COUNT
};

#define GAIT_WINDOW_OPTIONS                                                                      \
    [GAIT_OPTION_CAMERA] = {"camera", "C", "The camera, in place of the style's own"},           \
    [GAIT_OPTION_FRAMES] = {"frames", "N", "Stops after N frames of 1/60 s; needs no display"},  \
    [GAIT_OPTION_SCREENSHOT] = {"screenshot", "OUT.png", "Saves the last frame"},                \
    [GAIT_OPTION_TRACE] = {"trace", "OUT.csv", "Writes a row for each tick"},                    \
    [GAIT_OPTION_TRACE_WITH] = {"trace-with", "LIST", "Adds to the trace: inputs,move,watches"}, \
    [GAIT_OPTION_GHOST] = {"ghost", "FILE", "Runs a recording beside the player"},               \
    [GAIT_OPTION_SIZE] = {"size", "WxH", "The size of the window or the picture"},               \
    [GAIT_OPTION_QUALITY] = {"quality", "Q", "auto, low, medium or high"},                       \
    [GAIT_OPTION_NO_HUD] = {"no-hud", NULL, "Starts with the HUD hidden"}

/* Reads one of the options above. If its value is wrong, reports that and returns false. */
bool gait_cli_window_option(const gait_cli *cli, int option, const char *value,
                            gait_app_options *options);

/* Opens the game, and returns the exit status. */
int gait_cli_play(gait_app_options options);

#endif
