/* What the files of the app share. A frame goes: input, saved files, ticks, camera, scene, HUD. */
#ifndef GAIT_APP_STATE_H
#define GAIT_APP_STATE_H

#include "app/app.h"
#include "app/input/controls.h"
#include "app/input/gui_feed.h"
#include "app/scene/presenter.h"
#include "app/session/ghost.h"
#include "app/session/trace.h"
#include "app/workbench/feel/feel_section.h"
#include "app/workbench/free_camera.h"
#include "app/workbench/rewind.h"
#include "game/mods/catalog.h"
#include "platform/settings/settings.h"
#include "platform/window/offscreen.h"
#include "platform/window/window.h"
#include "ui/workbench/panel.h"
#include "ui/workbench/timeline_bar.h"
#include <stdatomic.h>

/* Where frames go: a window, or else a framebuffer offscreen. */
typedef struct {
    gait_window *window;
    gait_offscreen *offscreen;
    gait_renderer *renderer;
    gait_audio *audio;
    gait_window_size size;
} gait_app_display;

typedef struct {
    gait_settings now, saved;
    gait_path path; /* empty if there is nowhere to keep them */
    gait_error damage;
    double quality;    /* the setting that the renderer last heard of */
    int width, height; /* of the window when it opened, or was last remembered */
} gait_app_preferences;

typedef struct {
    gait_devices devices;
    GAIT_ARRAY(gait_device_event) waiting; /* events that no frame has taken yet */
    gait_controls controls;
    uint64_t controls_source;     /* a hash of what they were built from */
    bool held[GAIT_BUTTON_COUNT]; /* those of the buttons down that the interface did not take */
    bool tapped[GAIT_MOVE_COUNT]; /* since the last tick */
    bool has_mouse;               /* the game has it, and not the interface */
    bool captured;
    bool uses_pad; /* the last press was on a gamepad */
    gait_frame_input frame;
    gait_gui_feed feed;
} gait_app_input;

typedef struct {
    bool paused, looping;
    bool rewinding;   /* by the held key */
    bool replay_over; /* the recording has no more ticks */
    size_t slowness;  /* 0 is full speed */
    double owed;      /* the part of a tick that has passed since the last */
    double blend, dt; /* of this frame, in game time */
    double time;      /* of the tick last shown */
    uint64_t tuner_revision;
    gait_rewind rewind;
} gait_app_clock;

typedef enum { GAIT_MENU_PLAY, GAIT_MENU_KEYS, GAIT_MENU_SETTINGS } gait_menu_page;

typedef struct {
    bool open;
    gait_menu_page page;
    char listening[GAIT_BINDING_NAME_SIZE]; /* the control that the next button is bound to */
    gait_field_state field;
    gait_role picked_role;
    gait_path picked; /* to be swapped in once this frame is drawn */
} gait_app_menu;

typedef struct {
    gait_catalog catalog;
    double next_look;
    gait_path unlisted[GAIT_ROLE_COUNT]; /* a script played by its path, to cycle back to */
} gait_app_library;

typedef struct {
    atomic_int thousandths;
    atomic_bool done, cancelled;
    bool on_worker;
    const char *name;
    double started, last_drawn;
} gait_app_loading;

typedef struct {
    const gait_app_options *options;
    uint64_t frame, last_frame; /* the second is 0 if there is no end */
    bool quit;
    bool failed; /* an output could not be written, or a replay went astray */

    gait_game *game;
    gait_replay *replay; /* owns the game, if there is one */
    gait_ghost ghost;
    gait_trace trace;
    char problem[sizeof(gait_error){0}.message]; /* the one last reported */
    gait_error shader_problem;
    double next_shader_look;
    bool recording_failed;

    gait_app_display display;
    gait_draw_list_builder *scene_builder;
    gait_app_preferences preferences;
    gait_app_input input;
    gait_app_clock clock;
    gait_app_library library;
    gait_app_loading loading;

    gait_toasts toasts;
    gait_tuner tuner;
    gait_panel panel;
    gait_feel_section feel;
    gait_timeline_bar timeline_bar;
    gait_app_menu menu;
    gait_free_camera free_camera;
    gait_clear_area clear_area;
    bool panel_open, panel_opened_by_pause, hud_hidden, gizmos, wants_screenshot;
} gait_app;

/* app.c */
gait_app *gait_app_open(const gait_app_options *options, gait_error *error); /* NULL on failure */
void gait_app_close(gait_app *app);
bool gait_app_should_quit(const gait_app *app);
void gait_app_complain(gait_app *app, const gait_error *error);

/* display.c */
bool gait_app_open_display(gait_app *app, gait_error *error); /* does nothing the second time */
void gait_app_close_display(gait_app *app);
void gait_app_poll_display(gait_app *app);
float gait_app_interface_scale(const gait_app *app);

/* frame.c */
void gait_app_frame(gait_app *app, double dt);

/* preferences.c */
void gait_app_load_preferences(gait_app *app);
void gait_app_apply_preferences(gait_app *app);
void gait_app_save_preferences(gait_app *app);

static inline double gait_app_setting(const gait_app *app, gait_setting setting)
{
    return app->preferences.now.values[setting];
}

/* input.c */
void gait_app_refresh_controls(gait_app *app);
void gait_app_queue_event(gait_app *app, gait_device_event event);
void gait_app_read_input(gait_app *app, double dt);
void gait_app_resync_input(gait_app *app); /* after a time in which no tick took presses */
void gait_app_note_tick(gait_app *app);
bool gait_app_is_held(const gait_app *app, gait_control_kind kind, int number);

/* A replay under another style plays that style from the disk, so it can be tuned. */
static inline bool gait_app_can_tune(const gait_app *app)
{
    return !app->replay || app->options->game.style;
}

/* tools.c */
void gait_app_use_tool(gait_app *app, gait_tool tool);
void gait_app_escape(gait_app *app);
void gait_app_show_menu(gait_app *app, bool open);
bool gait_app_may_edit(gait_app *app);                /* says why not */
gait_path gait_app_new_file_name(const char *ending); /* dated, and not in use */

/* clock.c */
void gait_app_advance(gait_app *app, double dt);
void gait_app_set_paused(gait_app *app, bool paused);
void gait_app_command_time(gait_app *app, gait_timeline_request request);
double gait_app_speed(const gait_app *app);
const gait_problem *gait_app_problem(const gait_app *app); /* the one on show, or NULL */

/* library.c */
void gait_app_look_for_mods(gait_app *app);
bool gait_app_is_playing(const gait_app *app, const gait_entry *entry);
bool gait_app_swap(gait_app *app, gait_role role, const char *name);
void gait_app_cycle(gait_app *app, gait_role role);
void gait_app_open_file(gait_app *app, const char *path);

static inline gait_role gait_role_of(gait_entry_kind kind)
{
    if (kind == GAIT_ENTRY_LEVEL) return GAIT_ROLE_LEVEL;
    return kind == GAIT_ENTRY_STYLE ? GAIT_ROLE_STYLE : GAIT_ROLE_CAMERA;
}

/* loading.c: runs `work` on a thread of its own, and shows progress if it takes long. */
void gait_app_load(gait_app *app, const char *name, void (*work)(void *user), void *user);
void gait_app_begin_loading(gait_app *app, const char *name); /* for work on this thread */
bool gait_app_hear_progress(void *user, double fraction);     /* `user` is the app */

/* interface.c, key_hints.c and menu*.c */
void gait_app_draw_interface(gait_app *app, double dt, bool visible);
void gait_app_draw_key_hints(const gait_app *app, gait_rect *area);
gait_button_label gait_app_key_for(const gait_app *app, gait_tool tool);
void gait_app_draw_menu(gait_app *app, gait_rect screen);
void gait_app_draw_keys_page(gait_app *app, gait_rect rect);
void gait_app_draw_settings_page(gait_app *app, gait_rect rect);
void gait_app_bind_heard_button(gait_app *app, gait_button button);

#endif
