/* A run: a simulation with one player, and the journal that leads to it. Doing something and
 * replaying it from the journal go through the same code here. */
#ifndef GAIT_GAME_HISTORY_RUN_H
#define GAIT_GAME_HISTORY_RUN_H

#include "game/output/outputs.h"
#include "game/reload/loader.h"
#include "sim/step.h"

/* What a run keeps in the simulation's arena, so that it goes back with it. */
typedef struct {
    gait_used_sources sources;
    gait_input input;  /* of the latest tick, as recorded */
    double fixed_rate; /* 0 for the style's own */
    double journalled_rate;
    bool edited;      /* since the latest tick */
    bool shows_path;  /* a replay's scripts ran away, so only the player's path is left to show */
    char camera[128]; /* the name of the one that was chosen; empty for the style's own */
    bool camera_is_users; /* it is none of Gait's, whatever its name */
} gait_run_state;

typedef struct {
    gait_sim *sim;
    uint32_t player;
    gait_run_state *state;
    gait_journal journal;
    gait_game_loader loader;
    gait_outputs *outputs;
    uint64_t loads;            /* how many edits have loaded a script; it never goes back */
    gait_step_failure failure; /* of the last tick that failed */
} gait_run;

/* `run` is all zero, and must not move. Free it whether or not this fails. */
bool gait_run_start(gait_run *run, gait_files *files, gait_outputs *outputs, const gait_sim *beside,
                    gait_error *error);
void gait_run_free(gait_run *run);

static inline const gait_actor *gait_run_player(const gait_run *run)
{
    return gait_actor_find(gait_sim_actors(run->sim), run->player);
}

static inline uint64_t gait_run_ticks(const gait_run *run)
{
    return gait_sim_now(run->sim)->ticks;
}

static inline bool gait_run_has_begun(const gait_run *run)
{
    return gait_sim_level(run->sim)->entered;
}

/* ---- These journal nothing but the sources that they read. On failure they are half done. ---- */

bool gait_run_tick(gait_run *run, gait_input input, gait_error *error);

/* Carries out any record but a tick. A call is journalled before its arguments are checked, so
 * its failure is none here. */
bool gait_run_apply(gait_run *run, const gait_record *record, gait_error *error);

/* The same for a call, with its own outcome. */
bool gait_run_call(gait_run *run, const gait_record *record, gait_error *error);

/* ---- These add to the journal too. ---- */

bool gait_run_add_tick(gait_run *run, gait_input input, const gait_look *look, gait_error *error);
bool gait_run_add_edit(gait_run *run, gait_record record, gait_error *error);
bool gait_run_add_hash(gait_run *run, gait_error *error);

/* A few bits that are cheap enough to store with every tick, and change if the player goes astray.
 */
uint32_t gait_run_check(const gait_run *run);

#endif
