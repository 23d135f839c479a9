/* The window or its offscreen stand-in, with the renderer, the interface and sound. */
#include "app/state.h"

#include "platform/input/gamepad.h"
#include "ui/toolkit/fonts.h"
#include <math.h>

/* The interface shrinks rather than have fewer points than this to lay itself out in. */
static const float LEAST_WIDTH = 1000, LEAST_HEIGHT = 560;

static int side(const gait_app *app, int asked, gait_setting setting, bool remembered)
{
    if (asked > 0) return asked;
    return (int)(remembered ? gait_app_setting(app, setting)
                            : gait_setting_info_of(setting)->standard);
}

static bool open_window(gait_app *app, gait_error *error)
{
    if (!gait_has_display()) {
        return gait_fail(error, GAIT_ERROR_SYSTEM,
                         "there is no display to open a window on; to play without one, add "
                         "--frames 60 --screenshot out.png");
    }
    /* A picture's size must not hang on how the window was last left. */
    bool remembered = app->last_frame == 0;
    bool fullscreen = gait_app_setting(app, GAIT_SETTING_FULLSCREEN) != 0.0;
    if (fullscreen && (!remembered || app->options->width > 0)) {
        fullscreen = false;
        app->preferences.now.values[GAIT_SETTING_FULLSCREEN] = 0.0;
        app->preferences.saved.values[GAIT_SETTING_FULLSCREEN] = 0.0;
    }
    gait_window *window = gait_window_open(
        side(app, app->options->width, GAIT_SETTING_WIDTH, remembered),
        side(app, app->options->height, GAIT_SETTING_HEIGHT, remembered), fullscreen, error);
    if (!window) return false;

    app->display.window = window;
    app->display.size = gait_window_size_of(window);
    app->display.audio = gait_audio_open();
    gait_window_normal_size(window, &app->preferences.width, &app->preferences.height);

    gait_path mappings;
    gait_error trouble;
    if (gait_user_config_folder(&mappings) &&
        gait_path_format(&mappings, "%s/gamecontrollerdb.txt", mappings.text) &&
        !gait_pads_add_mappings(mappings.text, &trouble)) {
        gait_app_complain(app, &trouble);
    }
    return true;
}

static bool open_offscreen(gait_app *app, gait_error *error)
{
    gait_window_size size = {side(app, app->options->width, GAIT_SETTING_WIDTH, false),
                             side(app, app->options->height, GAIT_SETTING_HEIGHT, false), 1.0f};
    app->display.size = size;
    app->display.offscreen = gait_offscreen_create(size.width, size.height, error);
    return app->display.offscreen != NULL;
}

static bool open_drawing(gait_app *app, gait_error *error)
{
    app->preferences.quality = gait_app_setting(app, GAIT_SETTING_QUALITY);
    int asked = app->options->quality;
    gait_renderer_desc desc = {
        .loader = app->display.window ? gait_window_gl_function : gait_offscreen_function,
        .quality = (gait_quality)(asked ? asked - 1 : (int)app->preferences.quality),
    };
    app->display.renderer = gait_renderer_create(&desc, error);
    if (!app->display.renderer) return false;

    gait_font_desc fonts[GAIT_FONT_COUNT];
    gait_find_fonts(fonts);
    return gait_gui_open(fonts) ||
           gait_fail(error, GAIT_ERROR_SYSTEM, "cannot draw the interface: libGL does not load");
}

bool gait_app_open_display(gait_app *app, gait_error *error)
{
    if (app->display.renderer) return true;
    bool opened = open_window(app, error) || (app->last_frame > 0 && open_offscreen(app, error));
    if (opened && open_drawing(app, error)) return true;
    gait_app_close_display(app);
    return false;
}

void gait_app_close_display(gait_app *app)
{
    gait_gui_close();
    gait_renderer_destroy(app->display.renderer);
    gait_audio_close(app->display.audio);
    gait_offscreen_destroy(app->display.offscreen);
    gait_window_close(app->display.window);
    app->display = (gait_app_display){0};
}

void gait_app_poll_display(gait_app *app)
{
    gait_window *window = app->display.window;
    if (!window) return;
    gait_window_poll(window, gait_app_setting(app, GAIT_SETTING_DEAD_ZONE), &app->input.devices);
    app->display.size = gait_window_size_of(window);
}

float gait_app_interface_scale(const gait_app *app)
{
    gait_window_size size = app->display.size;
    float wanted = size.scale * (float)gait_app_setting(app, GAIT_SETTING_INTERFACE_SCALE);
    float room = fminf((float)size.width / LEAST_WIDTH, (float)size.height / LEAST_HEIGHT);
    /* In steps, because each new scale draws the fonts anew. */
    return fminf(fmaxf(floorf(fminf(wanted, room) * 20 + 0.01f) / 20, 0.25f), 4.0f);
}
