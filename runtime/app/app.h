/* The game as a person plays it: in a window, or offscreen for a set number of frames. Open it,
 * call gait_app_frame until it is over, then finish and close it.
 *
 * Each part is in a folder below this one, and is given the few others that it needs. Only the
 * files beside this one see them all. */
#ifndef GAIT_APP_APP_H
#define GAIT_APP_APP_H

#include "app/input/router.h"
#include "app/menu/menu.h"
#include "app/options.h"
#include "app/scene/presenter.h"
#include "app/session/video.h"
#include "app/workbench/workbench.h"

/* Each part points only to those above it. */
typedef struct {
    gait_toasts toasts;
    gait_preferences preferences;
    gait_display display;
    gait_event_queue events;
    gait_loading_screen loading;
    gait_session session;
    gait_library library;
    gait_controller controller;
    gait_router router;
    gait_presenter *presenter;
    gait_workbench workbench;
    gait_menu menu;
    gait_video video;

    const gait_app_options *options;
    uint64_t frame, last_frame;                   /* the second is 0 if there is no end */
    char reported[sizeof(gait_error){0}.message]; /* the script's error that was last reported */
    gait_draw_camera camera;                      /* that the latest frame was drawn with */
    bool hud_hidden, gizmos;
    bool wants_screenshot, screenshot_failed;
} gait_app;

/* `options` must outlive the app. NULL on failure. */
gait_app *gait_app_open(const gait_app_options *options, gait_error *error);

/* True once the person has quit, or the last frame has run. */
bool gait_app_is_over(const gait_app *app);

/* Saves the settings and ends the recording. False if an output could not be written, or if a
 * script's error is on show. The message is empty if `report` has had it already. */
bool gait_app_finish(gait_app *app, gait_error *error);
void gait_app_close(gait_app *app);

/* True while the person is in control of the game: not in the menu, a pause or a replay. */
bool gait_app_is_live(const gait_app *app);
bool gait_app_has_mouse(const gait_app *app); /* the game has it, and not the interface */

#endif
