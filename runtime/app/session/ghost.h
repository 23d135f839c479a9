/* A recording that runs beside the player, and keeps time with the game through any rewind. */
#ifndef GAIT_APP_SESSION_GHOST_H
#define GAIT_APP_SESSION_GHOST_H

#include "base/text/path.h"
#include "game/replay/replay.h"

/* All zero is no ghost. */
typedef struct {
    gait_replay *replay;
    gait_path path;
    double start; /* the game's time when the recording began */
    bool over;
    gait_error note; /* where it first differed or failed, until somebody has shown that */
} gait_ghost;

/* It starts at the time that `beside` has reached, and shares its meshes. On failure, the ghost is
 * as it was. */
bool gait_ghost_open(gait_ghost *ghost, const char *path, const gait_game *beside,
                     gait_error *error);
void gait_ghost_close(gait_ghost *ghost);

/* Starts the race again. */
bool gait_ghost_restart(gait_ghost *ghost, const gait_game *beside, gait_error *error);

/* Brings it to the game's time `now`, and returns the game to draw, or NULL if there is none. */
gait_game *gait_ghost_follow(gait_ghost *ghost, double now, double dt);

#endif
