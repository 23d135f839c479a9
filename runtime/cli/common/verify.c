#include "cli/common/verify.h"

#include "cli/common/cli.h"
#include "sim/hash.h"
#include <inttypes.h>

int gait_cli_verify(const gait_replay_desc *desc)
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
    if (about.recording.cut_short) {
        gait_cli_report("%s: the recording was cut short, and plays as far as it goes", desc->path);
    }
    if (step == GAIT_REPLAY_ENDED) {
        gait_cli_print("%s: %" PRIu64 " ticks (%.2f s) %s; final hash %016" PRIx64, desc->path,
                       gait_game_ticks(game) - about.recording.first_tick,
                       gait_game_time(game) - about.start_time,
                       desc->game.style   ? "ran under the other style"
                       : desc->game.level ? "ran in the other level"
                       : outdated         ? "played to the end"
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
