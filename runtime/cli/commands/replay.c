/* gait replay: plays a recording in the window, or checks it with none. */
#include "game/replay.h"
#include "cli/commands/commands.h"
#include "cli/common/window_options.h"
#include "game/game.h"
#include "sim/hash.h"
#include <inttypes.h>

enum { STYLE = GAIT_WINDOW_OPTION_COUNT, VERIFY };

static const gait_cli_option OPTIONS[] = {
    GAIT_WINDOW_OPTIONS,
    [STYLE] = {"style", "S", "Plays the same inputs under another style"},
    [VERIFY] = {"verify", NULL, "Opens no window, and names the first tick that differs"},
    {NULL, NULL, NULL},
};

static int verify(const gait_replay_desc *desc)
{
    gait_error error;
    gait_replay *replay = gait_replay_open(desc, &error);
    if (!replay) return gait_cli_fail(&error);
    gait_replay_step step = GAIT_REPLAY_TICKED;
    bool outdated = false;
    while (step == GAIT_REPLAY_TICKED || step == GAIT_REPLAY_OUTDATED) {
        step = gait_replay_tick(replay, &error);
        if (step == GAIT_REPLAY_OUTDATED) gait_cli_report("%s", error.message);
        outdated = outdated || step == GAIT_REPLAY_OUTDATED;
    }

    gait_game *game = gait_replay_game(replay);
    gait_replay_info about = gait_replay_about(replay);
    if (about.cut_short) {
        gait_cli_report("%s: the recording was cut short, and plays as far as it goes", desc->path);
    }
    if (step == GAIT_REPLAY_ENDED) {
        gait_cli_print("%s: %" PRIu64 " ticks (%.2f s) %s; final hash %016" PRIx64, desc->path,
                       gait_game_ticks(game), gait_game_time(game),
                       desc->style ? "ran under the other style"
                       : outdated  ? "played to the end"
                                   : "match the recording",
                       gait_sim_hash(gait_game_sim(game)));
    }
    gait_replay_close(replay);
    if (step != GAIT_REPLAY_ENDED) return gait_cli_fail(&error);
    if (about.strayed_at == 0) return outdated ? GAIT_EXIT_FAULT : GAIT_EXIT_OK;
    gait_cli_report(
        "%s: tick %" PRIu64 " is the first that differs: %s", desc->path, about.strayed_at,
        about.strayed_by_rate ? "the tick rate is another" : "the player moved otherwise");
    return GAIT_EXIT_FAULT;
}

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
        } else if (option == VERIFY) {
            verifying = true;
        } else {
            if (!gait_cli_window_option(cli, option, value, &options)) return GAIT_EXIT_USAGE;
            uses_window = true;
        }
    }
    if (!options.recording) return gait_cli_usage(cli, "name a recording");
    if (!verifying) return gait_cli_play(options);
    if (uses_window) return gait_cli_usage(cli, "--verify takes no other option than --style");
    return verify(&(gait_replay_desc){.path = options.recording, .style = options.game.style});
}

const gait_command gait_replay_command = {
    .name = "replay",
    .arguments = "FILE",
    .about = "Plays a recording",
    .options = OPTIONS,
    .run = run,
};
