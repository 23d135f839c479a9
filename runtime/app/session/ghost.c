#include "app/session/ghost.h"

#include "base/math/vec3.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/output/outputs.h"

bool gait_ghost_open(gait_ghost *ghost, const char *path, const gait_game *beside,
                     gait_error *error)
{
    gait_ghost opened = {.start = gait_game_time(beside)};
    if (!gait_path_format(&opened.path, "%s", path)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: the path is too long", path);
    }
    opened.replay = gait_replay_open(
        &(gait_replay_desc){.path = path, .game.beside = beside, .unwatched = true}, error);
    if (!opened.replay) return false;
    gait_ghost_close(ghost);
    *ghost = opened;
    return true;
}

void gait_ghost_close(gait_ghost *ghost)
{
    gait_replay_close(ghost->replay);
    ghost->replay = NULL;
}

bool gait_ghost_restart(gait_ghost *ghost, const gait_game *beside, gait_error *error)
{
    if (!ghost->replay) return true;
    ghost->start = gait_game_time(beside);
    gait_history *history = gait_game_history(gait_replay_game(ghost->replay));
    bool remembers_start =
        gait_timeline_of(history).first == gait_replay_about(ghost->replay).recording.first_tick;
    return remembers_start || gait_ghost_open(ghost, ghost->path.text, beside, error);
}

static bool step(gait_ghost *ghost, gait_game *game)
{
    if (gait_game_ticks(game) < gait_timeline_of(gait_game_history(game)).last) {
        uint64_t next = gait_game_ticks(game) + 1;
        gait_timeline_seek(gait_game_history(game), next);
        return gait_game_ticks(game) == next;
    }
    if (ghost->over) return false;
    gait_error note;
    gait_replay_step result = gait_replay_tick(ghost->replay, &note);
    if (result != GAIT_REPLAY_TICKED && result != GAIT_REPLAY_ENDED) ghost->note = note;
    ghost->over = result == GAIT_REPLAY_ENDED || result == GAIT_REPLAY_FAILED;
    return !ghost->over;
}

gait_game *gait_ghost_follow(gait_ghost *ghost, double now, double dt)
{
    if (!ghost->replay) return NULL;
    gait_game *game = gait_replay_game(ghost->replay);
    double wanted = gait_replay_about(ghost->replay).start_time + gait_max(now - ghost->start, 0.0);
    double slack = 1e-6;

    double ticks_ahead = floor((gait_game_time(game) - wanted) * gait_game_rate(game) + slack);
    if (ticks_ahead >= 1.0) {
        gait_timeline_seek(gait_game_history(game),
                           (uint64_t)gait_max((double)gait_game_ticks(game) - ticks_ahead, 0.0));
    }
    while (gait_game_time(game) < wanted - slack && step(ghost, game)) {
    }

    double blend = 1.0 - (gait_game_time(game) - wanted) * gait_game_rate(game);
    gait_game_frame(game, &(gait_frame_input){0}, dt, gait_clamp(blend, 0.0, 1.0));
    gait_sound_request unheard;
    while (gait_outputs_take_sound(gait_game_outputs(game), &unheard)) {
    }
    return game;
}
