/* gait play: opens the game. */
#include "cli/commands/commands.h"
#include "cli/common/output_paths.h"
#include "cli/common/settings.h"
#include "cli/common/window_options.h"
#include "game/mods/catalog.h"
#include "game/mods/start.h"
#include "game/mods/style_name.h"
#include "import/load.h"

enum {
    LEVEL = GAIT_WINDOW_OPTION_COUNT,
    SET,
    SCALE,
    UP,
    LAYER,
    MODEL,
    MODEL_YAW,
    RECORD,
    TOUR,
    EXPLORE
};

static const gait_cli_option OPTIONS[] = {
    GAIT_WINDOW_OPTIONS,
    [LEVEL] = {"level", "L", "A level's name, a Lua level or a model file"},
    [SET] = {"set", "NAME=VALUE", "Sets a parameter of the style or the camera"},
    [SCALE] = {"scale", "N", "Multiplies the size of a model used as the level"},
    [UP] = {"up", "y|z", "Which way is up in that model"},
    [LAYER] = {"layer", "NAME", "The layer to put it on"},
    [MODEL] = {"model", "FILE", "The player's model, or a folder with it and its clips"},
    [MODEL_YAW] = {"model-yaw", "DEGREES", "Turns that model: 180 if it runs backward"},
    [RECORD] = {"record", "OUT.gaitrec", "Records the run"},
    [TOUR] = {"tour", NULL, "Plays a short scripted walk, and stops"},
    [EXPLORE] = {"explore", NULL, "Starts with the level being searched and painted"},
    {NULL, NULL, NULL},
};

typedef struct {
    gait_app_options options;
    gait_cli_settings settings;
} play_request;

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
    case MODEL_YAW:
        request->options.has_model_yaw = true;
        return gait_cli_number(cli, option, value, -360.0, 360.0, &request->options.model_yaw);
    case TOUR: request->options.tour = true; return true;
    case EXPLORE: request->options.explores = true; return true;
    case SET: return gait_cli_add_setting(cli, value, &request->settings);
    case SCALE: return gait_cli_scale(cli, option, value, &game->level_scale);
    case UP: return gait_cli_up_axis(cli, value, &game->level_up);
    case RECORD: return gait_cli_output_path(cli, option, value, &request->options.record);
    default: return gait_cli_window_option(cli, option, value, &request->options);
    }
}

static int play_from_start(const char *mod, gait_app_options options)
{
    gait_start start = {0};
    gait_error error;
    int status = gait_start_read(&start, mod, &options.game, &error) ? gait_cli_play(options)
                                                                     : gait_cli_fail(&error);
    gait_start_free(&start);
    return status;
}

/* A script that is dropped on the program comes as a full path, and may be of any kind. */
static void place_dropped_script(gait_game_desc *game)
{
    gait_role kind;
    const char *path = game->style;
    if (!path || !gait_path_is_absolute(path) || !gait_ends_with(path, ".lua") ||
        !gait_catalog_guess_kind(path, &kind) || kind == GAIT_ROLE_STYLE) {
        return;
    }
    const char **role = kind == GAIT_ROLE_LEVEL ? &game->level : &game->camera;
    if (*role) return;
    *role = path;
    game->style = NULL;
}

static int run(gait_cli *cli)
{
    play_request request = {.options = {.tour = false}};
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (!read_argument(cli, option, value, &request)) return GAIT_EXIT_USAGE;
    }

    gait_game_desc *game = &request.options.game;
    game->params = request.settings.items;
    game->param_count = request.settings.count;

    /* `gait town.glb` can only mean the level. */
    if (game->style && !game->level && gait_is_model_path(game->style)) {
        game->level = game->style;
        game->style = NULL;
    }
    if (cli->is_implied) place_dropped_script(game);
    gait_path packed;
    gait_style_name asked = gait_style_name_split(game->style);
    if (*asked.style.text && gait_has_start(asked.style.text)) {
        game->style = asked.preset ? asked.preset - 1 : NULL;
        return play_from_start(asked.style.text, request.options);
    }
    if (!*asked.style.text && gait_packed_mod(&packed))
        return play_from_start(packed.text, request.options);
    return gait_cli_play(request.options);
}

const gait_command gait_play_command = {
    .name = "play",
    .arguments = "[STYLE]",
    .about = "Opens the game",
    .options = OPTIONS,
    .run = run,
};
