/* Game time: ticking, pausing, stepping, slow motion, rewinding and looping. */
#ifndef GAIT_APP_WORKBENCH_TIME_PLAYBACK_H
#define GAIT_APP_WORKBENCH_TIME_PLAYBACK_H

#include "app/input/controller.h"
#include "app/session/session.h"
#include "app/workbench/time/rewind.h"
#include "game/game.h"

/* Set the first two fields, and leave the rest zero. */
typedef struct {
    gait_session *session;
    gait_controller *controller;

    bool paused, looping;
    bool rewinding;   /* by the held key */
    size_t slowness;  /* 0 is full speed */
    double owed;      /* the part of a tick that has passed since the last */
    double blend, dt; /* of this frame, in game time */
    double time;      /* of the tick last shown */
    gait_rewind rewind;
} gait_playback;

void gait_playback_free(gait_playback *playback);

/* Runs the ticks that `dt` real seconds make due: none if it is `frozen`, as behind the menu.
 * Returns true if it ran into the end of a recording. */
bool gait_playback_advance(gait_playback *playback, double dt, bool frozen);

/* `paused` must be a change. */
void gait_playback_set_paused(gait_playback *playback, bool paused);

/* These are for a paused game. */
void gait_playback_seek(gait_playback *playback, uint64_t tick);
void gait_playback_step_on(gait_playback *playback);
void gait_playback_restart_if_over(gait_playback *playback); /* a recording, at its last tick */

/* Each moves one end of the stretch to the tick on show, if the game is paused. */
void gait_playback_start_stretch(gait_playback *playback);
void gait_playback_end_stretch(gait_playback *playback);

void gait_playback_cycle_speed(gait_playback *playback);
double gait_playback_speed(const gait_playback *playback);

/* The script's error that is on show, or NULL. */
const gait_problem *gait_playback_problem(const gait_playback *playback);

#endif
