/* The designer's tools, which open and close together: the tuning panel, the timeline and the free
 * camera. */
#ifndef GAIT_APP_WORKBENCH_WORKBENCH_H
#define GAIT_APP_WORKBENCH_WORKBENCH_H

#include "app/workbench/camera/free_camera.h"
#include "app/workbench/feel/feel_section.h"
#include "app/workbench/kept/tools.h"
#include "app/workbench/reach/reach.h"
#include "app/workbench/time/playback.h"
#include "app/workbench/trails/pinboard.h"
#include "app/workbench/trails/trail_view.h"
#include "game/tuning/unsaved.h"
#include "ui/timeline/bar.h"
#include "ui/timeline/sidebar.h"

typedef struct {
    gait_session *session;
    gait_controller *controller;
    gait_toasts *toasts;

    gait_playback playback;
    gait_tuner tuner;
    uint64_t followed_revision; /* of the tuner, when the stretch last heard of an edit */
    gait_unsaved unsaved;       /* its `tuning` is NULL if none is kept */
    double next_write;          /* of that, by gait_clock */
    gait_panel panel;
    bool panel_open, panel_opened_by_pause;
    gait_feel_section feel;
    gait_kept_tools tests;
    gait_timeline_bar timeline_bar;
    gait_sidebar sidebar;
    bool sidebar_stays; /* it was opened in play, and so shows in play too */
    gait_pinboard pinboard;
    gait_trail_view trail_view;
    bool shows_camera_path;
    gait_reach reach;
    gait_free_camera free_camera;
    gait_framing framing;
} gait_workbench;

/* `workbench` starts as all zero, and may be freed without having been started. */
void gait_workbench_start(gait_workbench *workbench, gait_session *session,
                          gait_controller *controller, gait_loading_screen *loading,
                          gait_toasts *toasts);
void gait_workbench_free(gait_workbench *workbench);

/* While paused, runs the stretch again after an edit. Then moves time on, unless `frozen`. */
void gait_workbench_advance(gait_workbench *workbench, double dt, bool frozen);

/* Keeps unsaved tuning on the disk, and brings back a script's when it first plays. Call it after
 * anything that may tune or swap. While `dragging`, it writes only now and then. */
void gait_workbench_keep_tuning(gait_workbench *workbench, bool dragging);

/* How many values differ from the scripts, if they are being kept. */
size_t gait_workbench_count_unsaved(gait_workbench *workbench);

/* Steers the free camera by `look` and the move keys. False if it is off. */
bool gait_workbench_fly(gait_workbench *workbench, const gait_frame_input *look, double dt);

/* Turns the game's `camera` into the one to draw with. True if that is the free camera. */
bool gait_workbench_aim(gait_workbench *workbench, double dt, gait_draw_camera *camera);

/* Draws the panel, the timeline and its sidebar if they show, and cuts their room off `area`. */
void gait_workbench_draw(gait_workbench *workbench, gait_rect *area, bool hud_hidden, double dt);

/* True while the sidebar has the place of the HUD's status. */
bool gait_workbench_shows_sidebar(const gait_workbench *workbench);

/* True while a kept test is drawn in place of the session's game, whose tools must then keep still.
 */
bool gait_workbench_shows_test(const gait_workbench *workbench);

/* Goes back from that, if need be. */
void gait_workbench_leave_test(gait_workbench *workbench);

/* The game to draw: the session's, unless a kept test is on show. */
gait_game *gait_workbench_scene(const gait_workbench *workbench);

/* The trails to draw in this frame. */
const gait_trail_view *gait_workbench_trails(gait_workbench *workbench);

void gait_workbench_command(gait_workbench *workbench, gait_timeline_request request);
void gait_workbench_resume(gait_workbench *workbench);

/* While the game has the mouse, this fetches the cursor to an open panel and does not close it. */
void gait_workbench_toggle_panel(gait_workbench *workbench, bool game_has_mouse);

/* Opens the panel, and gives its search box the keyboard. */
void gait_workbench_search(gait_workbench *workbench);

/* Call these after a script has been reloaded, or swapped for another. */
void gait_workbench_note_reload(gait_workbench *workbench);
void gait_workbench_note_swap(gait_workbench *workbench, gait_role role);

#endif
