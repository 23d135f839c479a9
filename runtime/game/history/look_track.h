/* The camera's side of history. In play it gathers what frames gave the camera, for the next tick's
 * record. In the past it gives the camera those records again, so that the camera is as it was. */
#ifndef GAIT_GAME_HISTORY_LOOK_TRACK_H
#define GAIT_GAME_HISTORY_LOOK_TRACK_H

#include "game/journal/record.h"
#include "game/output/problems.h"
#include "view/viewer.h"

/* Set the first four, and leave the rest zero. */
typedef struct {
    gait_viewer *viewer;
    gait_problems *problems;
    /* Loads the camera that this moment should have, and fills in the `camera` and `version` of
     * `look`, which may be NULL. False if there is none to run. */
    bool (*prepare_camera)(void *user, gait_look *look);
    void *user;

    bool watched;        /* somebody looks through the camera, so it is worth keeping up */
    bool replays_camera; /* set while history moves to a moment that will be shown */

    gait_look gathered; /* since the last tick */
    bool turned;        /* the view has been turned from outside since then */
    double yaw, pitch;  /* as the last tick or frame left them */
    bool shown;         /* a frame has had the record of the next tick */
    double zoom;        /* what the user has scrolled since the last new tick */
    double owed_scroll; /* for the next frame */
} gait_look_track;

/* Call it before a frame, and run the camera on what it returns. `next` is the look of the tick to
 * come, where that is known, or else NULL. */
gait_frame_input gait_look_begin_frame(gait_look_track *track, const gait_frame_input *given,
                                       const gait_look *next, double dt);

/* Call it after a frame, and after history has pointed the view. */
void gait_look_note_view(gait_look_track *track);

/* For a new tick. */
gait_look gait_look_take(gait_look_track *track);

/* Call it before a tick is run again, with the input of the one before. Unless a frame has had
 * `look`, this runs one on it. */
void gait_look_replay(gait_look_track *track, const gait_look *look, const gait_input *before);

void gait_look_restore(gait_look_track *track, const gait_camera_snapshot *snapshot);

#endif
