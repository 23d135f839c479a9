#include "cli/common/window_options.h"

#include "app/loop.h"
#include "cli/common/output_paths.h"
#include "platform/settings/settings.h"
#include <stdio.h>
#include <string.h>

enum { FRAMES_FOR_A_SCREENSHOT = 60 };

static bool read_size(const gait_cli *cli, const char *value, gait_app_options *options)
{
    char width[16];
    size_t split = strcspn(value, "xX");
    snprintf(width, sizeof width, "%.*s", (int)split, value);
    double sides[2];
    if (!value[split] || !gait_setting_parse(GAIT_SETTING_WIDTH, width, &sides[0], NULL) ||
        !gait_setting_parse(GAIT_SETTING_HEIGHT, value + split + 1, &sides[1], NULL)) {
        const gait_setting_info *side = gait_setting_info_of(GAIT_SETTING_WIDTH);
        gait_cli_usage(cli, "--size must be like 1280x720, with each side from %g to %g, not `%s`",
                       side->min, side->max, value);
        return false;
    }
    options->width = (int)sides[0];
    options->height = (int)sides[1];
    return true;
}

static bool read_quality(const gait_cli *cli, const char *value, gait_app_options *options)
{
    double quality;
    gait_error error;
    if (!gait_setting_parse(GAIT_SETTING_QUALITY, value, &quality, &error)) {
        gait_cli_usage(cli, "--%s", error.message);
        return false;
    }
    options->quality = (int)quality + 1;
    return true;
}

bool gait_cli_window_option(const gait_cli *cli, int option, const char *value,
                            gait_app_options *options)
{
    int64_t frames = 0;
    switch (option) {
    case GAIT_OPTION_CAMERA: options->game.camera = value; return true;
    case GAIT_OPTION_GHOST: options->ghost = value; return true;
    case GAIT_OPTION_SCREENSHOT:
        return gait_cli_output_path(cli, option, value, &options->screenshot);
    case GAIT_OPTION_TRACE: return gait_cli_output_path(cli, option, value, &options->trace);
    case GAIT_OPTION_TRACE_WITH:
        if (gait_trace_extras_parse(value, &options->trace_extras)) return true;
        gait_cli_usage(
            cli,
            "--trace-with takes any of inputs, move and watches, with commas between, not `%s`",
            value);
        return false;
    case GAIT_OPTION_NO_HUD: options->hides_hud = true; return true;
    case GAIT_OPTION_SIZE: return read_size(cli, value, options);
    case GAIT_OPTION_QUALITY: return read_quality(cli, value, options);
    default:
        if (!gait_cli_integer(cli, option, value, 1, INT32_MAX, &frames)) return false;
        options->frames = (uint64_t)frames;
        return true;
    }
}

static void report(const char *line)
{
    gait_cli_report("%s", line);
}

int gait_cli_play(gait_app_options options)
{
    gait_trace_extras extras = options.trace_extras;
    if (!options.trace && (extras.inputs || extras.move || extras.watches)) {
        gait_cli_report("--trace-with adds to a trace: give --trace OUT.csv too");
        return GAIT_EXIT_USAGE;
    }
    options.report = report;
    if (options.screenshot && !options.frames && !options.tour) {
        options.frames = FRAMES_FOR_A_SCREENSHOT;
    }
    gait_error error;
    if (gait_app_run(options, &error)) return GAIT_EXIT_OK;
    return *error.message ? gait_cli_fail(&error) : GAIT_EXIT_FAULT;
}
