/* gait replay: plays a recording in the window, or checks it with none. */
#include "app/session/video.h"
#include "cli/commands/commands.h"
#include "cli/common/verify.h"
#include "cli/common/window_options.h"

enum { STYLE = GAIT_WINDOW_OPTION_COUNT, LEVEL, SCALE, UP, VIDEO, VERIFY };

static const gait_cli_option OPTIONS[] = {
    GAIT_WINDOW_OPTIONS,
    [STYLE] = {"style", "S", "Plays the same inputs under another style"},
    [LEVEL] = {"level", "L", "Plays the same inputs in this level, and reloads it on a save"},
    [SCALE] = {"scale", "N", "Multiplies the size of a model used as the level"},
    [UP] = {"up", "y|z", "Which way is up in that model"},
    [VIDEO] = {"video", "OUT.mp4", "Opens no window, and writes a video through ffmpeg"},
    [VERIFY] = {"verify", NULL, "Opens no window, and names the first tick that differs"},
    {NULL, NULL, NULL},
};

static int run(gait_cli *cli)
{
    gait_app_options options = {0};
    bool verifying = false, uses_window = false;
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (option == GAIT_CLI_WORD) {
            if (options.recording) return gait_cli_usage(cli, "name one recording");
            options.recording = value;
        } else if (option == STYLE) {
            options.game.style = value;
        } else if (option == LEVEL) {
            options.game.level = value;
        } else if (option == SCALE) {
            if (!gait_cli_scale(cli, option, value, &options.game.level_scale))
                return GAIT_EXIT_USAGE;
        } else if (option == UP) {
            if (!gait_cli_up_axis(cli, value, &options.game.level_up)) return GAIT_EXIT_USAGE;
        } else if (option == VIDEO) {
            if (!gait_is_video_path(value))
                return gait_cli_usage(
                    cli, "--video takes a name that ends in " GAIT_VIDEO_ENDINGS ", not `%s`",
                    value);
            options.video = value;
            uses_window = true;
        } else if (option == VERIFY) {
            verifying = true;
        } else {
            if (!gait_cli_window_option(cli, option, value, &options)) return GAIT_EXIT_USAGE;
            uses_window = true;
        }
    }
    if (!options.recording) return gait_cli_usage(cli, "name a recording");
    if (options.video && options.screenshot)
        return gait_cli_usage(cli, "give --video or --screenshot, not both");
    if (!verifying) return gait_cli_play(options);
    if (uses_window) return gait_cli_usage(cli, "--verify takes no option of the window");
    return gait_cli_verify(
        &(gait_replay_desc){.path = options.recording, .game = options.game, .unwatched = true});
}

const gait_command gait_replay_command = {
    .name = "replay",
    .arguments = "FILE",
    .about = "Plays a recording",
    .options = OPTIONS,
    .run = run,
};
