/* A fixture is the game that a kept test runs in, with the style and the level as they are now.
 * playback.h puts it at the test's start over and over. Its simulation is stepped directly, so the
 * game has no history. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_FIXTURE_H
#define GAIT_SEARCH_KEPT_JUDGING_FIXTURE_H

#include "game/game.h"
#include "search/kept/judging/goal.h"
#include "search/kept/judging/timing.h"
#include <stdatomic.h>

/* Values to try tests with, in place of their styles' own. All zero is none. */
typedef struct {
    /* Tuned values, as a player holds them, for the style at this path alone. A test that names a
     * preset takes them only if they began as that one. */
    const char *style, *preset;
    const gait_script_map *values;
    /* For any style that has them, as from --set. */
    const gait_param_setting *settings;
    size_t setting_count;
} gait_kept_tuning;

/* All zero is closed. The first three may be set. */
typedef struct {
    const gait_game *beside; /* whose meshes it shares; see gait_game_desc */
    const atomic_bool *stop; /* once another thread sets that, every tick fails */
    double deadline;         /* by gait_clock, after which every tick fails too; 0 for none */
    gait_game *game;
    uint64_t made_from;            /* a hash of the game's description */
    gait_sim_snapshot made, tuned; /* as it was loaded, and with the test's values */
    gait_sim_snapshot aged; /* after a long wait for the level's time, shared between starts */
    int64_t aged_ticks;     /* 0 if there is none */

    const gait_kept_test *test;
    gait_actions bits[GAIT_MAX_ACTIONS]; /* for each of the test's actions */
    gait_input first_input;
    gait_sim_snapshot set, waited; /* at the start, and after the last timing's wait there */
    int32_t waited_ticks;          /* -1 if there is none */
    gait_goal goal;                /* as at the start */
    double twist;                  /* see gait_twist_of */
    bool has_platforms;            /* near enough to be worth waiting for */

    gait_input_list inputs; /* of the attempt under way */
    size_t played;
    uint64_t ticks_run; /* in all */
} gait_fixture;

/* Loads the test's style and level, unless it has them already, and tunes the style. */
bool gait_fixture_open(gait_fixture *fixture, const gait_kept_test *test,
                       const gait_kept_tuning *tuning, gait_error *error);
void gait_fixture_close(gait_fixture *fixture);

/* True once `stop` has been set, or the deadline has passed. */
bool gait_fixture_is_stopped(const gait_fixture *fixture);

/* Saves its simulation. False if there is no memory. */
bool gait_fixture_save(const gait_fixture *fixture, gait_sim_snapshot *snapshot, gait_error *error);

#endif
