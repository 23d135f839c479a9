/* Playing a recording. */
#ifndef GAIT_GAME_REPLAY_REPLAY_H
#define GAIT_GAME_REPLAY_REPLAY_H

#include "game/game.h"
#include "game/recording/file.h"

/* A recording being played in a game of its own. A ghost is one of these, stepped beside the
 * player's game and drawn from its figure 0. */
typedef struct gait_replay gait_replay;

typedef struct {
    const char *path;
    /* With a `style` or a `level`, the recorded inputs are played under that or in that, as it is
     * on the disk. With no `camera`, the recorded one is looked for. `rate` and `params` are not
     * read. */
    gait_game_desc game;
    bool unwatched; /* no camera is loaded or run */
} gait_replay_desc;

/* Names the cause if the file is damaged or newer, or needs a model that is missing or differs. */
gait_replay *gait_replay_open(const gait_replay_desc *desc, gait_error *error);
void gait_replay_close(gait_replay *replay); /* accepts NULL */

/* To frame, draw, read and seek, but not to tick, swap or rewind. Under another style or in another
 * level it can also be tuned, reloaded and resimulated. It lives as long as the replay. */
gait_game *gait_replay_game(gait_replay *replay);

typedef enum {
    GAIT_REPLAY_TICKED,
    GAIT_REPLAY_ENDED,
    GAIT_REPLAY_DIFFERS,  /* it ticked, and for the first time left the recorded run; it goes on
                             along the recorded path */
    GAIT_REPLAY_OUTDATED, /* the same, but another Gait made it, so nothing is at fault */
    GAIT_REPLAY_FAILED,   /* it cannot go on */
} gait_replay_step;

/* Runs one tick, and turns the view as recorded. `error` explains the last three results. */
gait_replay_step gait_replay_tick(gait_replay *replay, gait_error *error);

typedef struct {
    gait_recording_info recording;
    double start_time; /* the game's, where the saved stretch starts */

    /* Under another style or in another level: the first tick so far at which the player moved
     * otherwise, or 0. */
    uint64_t strayed_at;
    bool strayed_by_rate; /* the tick rates differ there */
} gait_replay_info;

gait_replay_info gait_replay_about(const gait_replay *replay);

#endif
