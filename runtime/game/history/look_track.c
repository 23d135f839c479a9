#include "game/history/look_track.h"

/* Frames go on through a pause, and a camera is not asked to take that in one step. */
static const double LONGEST_GAP = 0.25;

static void note_turn(gait_look_track *track)
{
    track->turned = track->turned || gait_viewer_aim(track->viewer) != track->yaw ||
                    gait_viewer_view(track->viewer)->pitch != track->pitch;
}

gait_frame_input gait_look_begin_frame(gait_look_track *track, const gait_frame_input *given,
                                       const gait_look *next, double dt)
{
    note_turn(track);
    gait_frame_input input = *given;
    if (next) input.down |= next->input.down;
    if (next && !track->shown) gait_frame_input_add(&input, &next->input);
    input.scroll += track->owed_scroll;
    track->zoom += given->scroll;
    track->owed_scroll = 0.0;
    track->watched = track->shown = true;

    gait_look *gathered = &track->gathered;
    gait_frame_input_add(&gathered->input, &input);
    gathered->dt = gait_min(gathered->dt + dt, LONGEST_GAP);
    gathered->framed = true;
    return input;
}

void gait_look_note_view(gait_look_track *track)
{
    track->yaw = gait_viewer_aim(track->viewer);
    track->pitch = gait_viewer_view(track->viewer)->pitch;
}

static void start_gathering(gait_look_track *track)
{
    track->gathered = (gait_look){0};
    track->turned = track->shown = false;
}

gait_look gait_look_take(gait_look_track *track)
{
    note_turn(track);
    gait_look look = track->gathered;
    look.aims = !track->turned;
    if (look.framed) track->prepare_camera(track->user, &look);
    start_gathering(track);
    track->zoom = 0.0;
    return look;
}

void gait_look_replay(gait_look_track *track, const gait_look *look, const gait_input *before)
{
    if (!track->replays_camera) return;
    bool is_due = track->watched && look->framed && !track->shown;
    start_gathering(track);
    if (!is_due || !track->prepare_camera(track->user, NULL)) return;

    gait_viewer *viewer = track->viewer;
    gait_viewer_follow_player(viewer);
    gait_viewer_view(viewer)->pitch = before->pitch;
    gait_viewer_begin_frame(viewer, 1.0);
    gait_viewer_set_input(viewer, before->move_x, before->move_y, &look->input);
    gait_error error;
    if (!gait_viewer_run_camera(viewer, look->dt, &error))
        gait_problem_show(track->problems, GAIT_PROBLEM_CAMERA, error.message);
}

void gait_look_restore(gait_look_track *track, const gait_camera_snapshot *snapshot)
{
    if (!track->replays_camera) return;
    start_gathering(track);
    if (!track->watched || !snapshot->taken) return;
    gait_viewer_restore_camera(track->viewer, snapshot);
    /* Whoever zooms out to study a jump wants to stay zoomed out while scrubbing. */
    track->owed_scroll = track->zoom;
}
