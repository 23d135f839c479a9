/* A game drives a simulation for a person: one level, one player with a style, and a camera, with
 * history, recordings, tuning and reloading. It needs no window.
 *
 * A game may be made on one thread and used on another, but never on two at once. Strings and
 * lists that it gives live until the next call that changes it. */
#ifndef GAIT_GAME_GAME_H
#define GAIT_GAME_GAME_H

#include "game/analysis/inspector.h"
#include "game/analysis/lane_list.h"
#include "game/desc.h"
#include "game/history/timeline.h"
#include "game/input_queue.h"
#include "game/recording/recorder.h"
#include "game/tuning/tuning.h"

/* On failure returns NULL. The status is GAIT_ERROR_ARGUMENT for wrong usage: an unknown bundled
 * name or parameter, or a value out of range. */
gait_game *gait_game_create(const gait_game_desc *desc, gait_error *error);

/* With its player, but no script yet: for a replay to fill. */
gait_game *gait_game_create_empty(const gait_game_desc *desc, gait_error *error);

void gait_game_destroy(gait_game *game); /* accepts NULL */

/* Steps the simulation on the input queue and the view as they stand. False if no tick ran: a
 * script's error has paused the game, and its half-run tick is undone. Ticking from a point in the
 * past drops what came after, and keeps the latest code and tuning. */
bool gait_game_tick(gait_game *game);

/* ---- Its parts, which last as long as it does ---- */

gait_sim *gait_game_sim(const gait_game *game); /* to read; the journal must have any change */
gait_scene *gait_game_scene(const gait_game *game);
gait_viewer *gait_game_viewer(const gait_game *game);
gait_view *gait_game_view(const gait_game *game);
gait_input_queue *gait_game_input(gait_game *game);
gait_history *gait_game_history(gait_game *game);
gait_tuning *gait_game_tuning(gait_game *game);
gait_outputs *gait_game_outputs(gait_game *game);
gait_recorder *gait_game_recorder(gait_game *game);

/* ---- Where it stands ---- */

const gait_actor *gait_game_player(const gait_game *game);
uint64_t gait_game_ticks(const gait_game *game);
double gait_game_time(const gait_game *game);
double gait_game_rate(const gait_game *game); /* a swap or a reload can change it */

/* The player after that tick; see gait_trail_sample. */
const gait_sample *gait_game_sample(const gait_game *game, uint64_t tick);

/* The lanes under its timeline, and its player's state: see gait_inspector_update. */
const gait_lane_list *gait_game_lanes(gait_game *game);
const gait_inspector *gait_game_inspect(gait_game *game, bool exact);

/* NULL if all is well. */
const gait_problem *gait_game_problem(const gait_game *game);

/* True if an error keeps it from ticking. After one in a reload or a camera it plays on. */
bool gait_game_is_stopped(const gait_game *game);

/* True if one of its scripts or models, or a file that a model names, is the file at `path`. */
bool gait_game_reads(const gait_game *game, const char *path);

/* The script that plays a role. */
typedef struct {
    const char *name;  /* its file's name, less the ending: "classic" */
    const char *title; /* its `name` field, or else the same */
    const char *about; /* may be empty */
    const char *path;
} gait_role_info;

gait_role_info gait_game_script(const gait_game *game, gait_role role);

#endif
