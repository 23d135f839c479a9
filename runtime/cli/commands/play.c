/* gait play: opens the game. */
#include "cli/common/window_options.h"

#include "base/memory/memory.h"
#include "game/tuning/tuning.h"
#include "import/load.h"
#include "platform/settings/settings.h"
#include <stdio.h>
#include <string.h>

enum { LEVEL = GAIT_WINDOW_OPTION_COUNT, SET, SCALE, UP, LAYER, MODEL, RECORD, TOUR };

enum { FRAMES_FOR_A_SCREENSHOT = 60, MOST_SETTINGS = 2 * GAIT_MAX_PARAMS };

static const gait_cli_option OPTIONS[] = {
    GAIT_WINDOW_OPTIONS,
    [LEVEL] = {"level", "L", "A level's name, a Lua level or a model file"},
    [SET] = {"set", "NAME=VALUE", "Sets a parameter of the style or the camera"},
    [SCALE] = {"scale", "N", "Multiplies the size of a model used as the level"},
    [UP] = {"up", "y|z", "Which way is up in that model"},
    [LAYER] = {"layer", "NAME", "The layer to put it on"},
    [MODEL] = {"model", "FILE", "The player's model"},
    [RECORD] = {"record", "OUT.gaitrec", "Records the run"},
    [TOUR] = {"tour", NULL, "Plays a short scripted walk, and stops"},
    {NULL, NULL, NULL},
};

typedef struct {
    gait_app_options options;
    gait_param_setting settings[MOST_SETTINGS];
    char names[MOST_SETTINGS][GAIT_PARAM_TEXT_SIZE];
} play_request;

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

static const char *other_kind_of_file(const char *path, int option)
{
    if (gait_ends_with(path, ".lua")) return "a script";
    if (gait_ends_with(path, ".presets")) return "a file of presets";
    if (gait_ends_with(path, ".gaitrec") && option != RECORD) return "a recording";
    return gait_is_model_path(path) || gait_ends_with(path, ".mtl") ? "a model" : NULL;
}

/* `gait --trace classic.lua` is a slip that would otherwise cost someone their script. */
static bool read_output(const gait_cli *cli, int option, const char *value, const char **path)
{
    *path = value;
    const char *other = other_kind_of_file(value, option);
    if (!other) return true;
    gait_cli_usage(cli, "--%s writes a file, and `%s` is named like %s",
                   cli->command->options[option].name, value, other);
    return false;
}

bool gait_cli_window_option(const gait_cli *cli, int option, const char *value,
                            gait_app_options *options)
{
    int64_t frames = 0;
    switch (option) {
    case GAIT_OPTION_CAMERA: options->game.camera = value; return true;
    case GAIT_OPTION_GHOST: options->ghost = value; return true;
    case GAIT_OPTION_SCREENSHOT: return read_output(cli, option, value, &options->screenshot);
    case GAIT_OPTION_TRACE: return read_output(cli, option, value, &options->trace);
    case GAIT_OPTION_NO_HUD: options->hides_hud = true; return true;
    case GAIT_OPTION_SIZE: return read_size(cli, value, options);
    case GAIT_OPTION_QUALITY: return read_quality(cli, value, options);
    default:
        if (!gait_cli_integer(cli, option, value, 1, INT32_MAX, &frames)) return false;
        options->frames = (uint64_t)frames;
        return true;
    }
}

static bool read_setting(const gait_cli *cli, const char *value, play_request *request)
{
    size_t *count = &request->options.game.param_count, split = strcspn(value, "=");
    if (split == 0 || !value[split]) {
        gait_cli_usage(cli, "--set takes NAME=VALUE, not `%s`", value);
        return false;
    }
    if (*count == MOST_SETTINGS) {
        gait_cli_usage(cli, "--set can be given at most %d times", MOST_SETTINGS);
        return false;
    }
    snprintf(request->names[*count], sizeof request->names[0], "%.*s", (int)split, value);
    request->settings[*count] = (gait_param_setting){request->names[*count], value + split + 1};
    request->options.game.params = request->settings;
    ++*count;
    return true;
}

static bool read_argument(const gait_cli *cli, int option, const char *value, play_request *request)
{
    gait_game_desc *game = &request->options.game;
    switch (option) {
    case GAIT_CLI_WORD:
        if (!game->style) {
            game->style = value;
            return true;
        }
        gait_cli_usage(cli, "name one style, not `%s` and `%s`; a level goes after --level",
                       game->style, value);
        return false;
    case LEVEL: game->level = value; return true;
    case LAYER: game->level_layer = value; return true;
    case MODEL: game->model = value; return true;
    case TOUR: request->options.tour = true; return true;
    case SET: return read_setting(cli, value, request);
    case SCALE: return gait_cli_scale(cli, option, value, &game->level_scale);
    case UP: return gait_cli_up_axis(cli, value, &game->level_up);
    case RECORD: return read_output(cli, option, value, &request->options.record);
    default: return gait_cli_window_option(cli, option, value, &request->options);
    }
}

static void report(const char *line)
{
    gait_cli_report("%s", line);
}

int gait_cli_play(gait_app_options options)
{
    options.report = report;
    if (options.screenshot && !options.frames && !options.tour) {
        options.frames = FRAMES_FOR_A_SCREENSHOT;
    }
    gait_error error;
    if (gait_app_run(&options, &error)) return GAIT_EXIT_OK;
    return *error.message ? gait_cli_fail(&error) : GAIT_EXIT_FAULT;
}

static int run(gait_cli *cli)
{
    play_request request = {.options = {.tour = false}};
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (!read_argument(cli, option, value, &request)) return GAIT_EXIT_USAGE;
    }

    /* `gait town.glb` can only mean the level. */
    gait_game_desc *game = &request.options.game;
    if (game->style && !game->level && gait_is_model_path(game->style)) {
        game->level = game->style;
        game->style = NULL;
    }
    return gait_cli_play(request.options);
}

const gait_command gait_play_command = {
    .name = "play",
    .arguments = "[STYLE]",
    .about = "Opens the game",
    .options = OPTIONS,
    .run = run,
};
