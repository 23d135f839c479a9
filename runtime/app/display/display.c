#include "app/display/display.h"

#include "base/system/system.h"
#include "platform/input/gamepad.h"
#include "render/gpu/picture.h"
#include "ui/toolkit/fonts.h"
#include <math.h>

/* The interface shrinks rather than have fewer points than this to lay itself out in. */
static const float LEAST_WIDTH = 1000, LEAST_HEIGHT = 560;
static const double SHADER_CHECK_SECONDS = 0.02;

static int side(const gait_display *display, gait_setting setting)
{
    int asked = setting == GAIT_SETTING_WIDTH ? display->asked_width : display->asked_height;
    if (asked > 0) return asked;
    /* A picture's size must not hang on how the window was last left. */
    return (int)(display->unattended ? gait_setting_info_of(setting)->standard
                                     : gait_preference(display->preferences, setting));
}

static void add_pad_mappings(gait_toasts *toasts)
{
    gait_path mappings;
    gait_error error;
    if (gait_user_config_folder(&mappings) &&
        gait_path_format(&mappings, "%s/gamecontrollerdb.txt", mappings.text) &&
        !gait_pads_add_mappings(mappings.text, &error)) {
        gait_toast_error(toasts, &error);
    }
}

static bool open_window(gait_display *display, gait_error *error)
{
    if (!gait_has_display()) {
        return gait_fail(error, GAIT_ERROR_SYSTEM,
                         "there is no display to open a window on; to play without one, add "
                         "--frames 60 --screenshot out.png");
    }
    gait_preferences *preferences = display->preferences;
    if (display->unattended || display->asked_width > 0) {
        /* In both, so that it is no change to be saved. */
        preferences->now.values[GAIT_SETTING_FULLSCREEN] = 0.0;
        preferences->saved.values[GAIT_SETTING_FULLSCREEN] = 0.0;
    }
    display->window =
        gait_window_open(side(display, GAIT_SETTING_WIDTH), side(display, GAIT_SETTING_HEIGHT),
                         gait_preference_is_on(preferences, GAIT_SETTING_FULLSCREEN), error);
    if (!display->window) return false;

    display->size = gait_window_size_of(display->window);
    display->audio = gait_audio_open();
    gait_window_normal_size(display->window, &preferences->width, &preferences->height);
    add_pad_mappings(display->toasts);
    return true;
}

static gait_window_size picture_size(const gait_display *display)
{
    return (gait_window_size){side(display, GAIT_SETTING_WIDTH), side(display, GAIT_SETTING_HEIGHT),
                              1.0f};
}

static bool open_offscreen(gait_display *display, gait_error *error)
{
    display->size = picture_size(display);
    display->offscreen = gait_offscreen_create(display->size.width, display->size.height, error);
    return display->offscreen != NULL;
}

bool gait_display_open_drawing(gait_display *display, gait_error *error)
{
    display->quality = gait_preference(display->preferences, GAIT_SETTING_QUALITY);
    int asked = display->asked_quality;
    gait_renderer_desc desc = {
        .loader = display->window ? gait_window_gl_function : gait_offscreen_function,
        .quality = (gait_quality)(asked ? asked - 1 : (int)display->quality),
    };
    display->renderer = gait_renderer_create(&desc, error);
    if (!display->renderer) return false;

    gait_font_desc fonts[GAIT_FONT_COUNT];
    gait_find_fonts(fonts);
    return gait_gui_open(fonts) ||
           gait_fail(error, GAIT_ERROR_SYSTEM, "cannot draw the interface: libGL does not load");
}

bool gait_display_open(gait_display *display, gait_error *error)
{
    if (display->renderer) return true;
    bool opened = (!display->windowless && open_window(display, error)) ||
                  (display->unattended && open_offscreen(display, error));
    if (opened && gait_display_open_drawing(display, error)) return true;
    gait_display_close(display);
    return false;
}

void gait_display_close_drawing(gait_display *display)
{
    gait_gui_close();
    gait_renderer_destroy(display->renderer);
    display->renderer = NULL;
}

void gait_display_close(gait_display *display)
{
    gait_display_close_drawing(display);
    gait_audio_close(display->audio);
    gait_offscreen_destroy(display->offscreen);
    gait_window_close(display->window);
    gait_devices_free(&display->devices);
    display->audio = NULL;
    display->offscreen = NULL;
    display->window = NULL;
}

void gait_display_poll(gait_display *display)
{
    if (!display->window) return;
    gait_window_poll(display->window, gait_preference(display->preferences, GAIT_SETTING_DEAD_ZONE),
                     &display->devices);
    display->size = gait_window_size_of(display->window);
}

bool gait_display_should_close(const gait_display *display)
{
    return display->window && gait_window_should_close(display->window);
}

void gait_display_apply_preferences(gait_display *display)
{
    const gait_preferences *preferences = display->preferences;
    gait_window *window = display->window;
    gait_window_set_fullscreen(window, gait_preference_is_on(preferences, GAIT_SETTING_FULLSCREEN));
    gait_window_set_vsync(window, gait_preference_is_on(preferences, GAIT_SETTING_VSYNC));
    gait_audio_set_volume(display->audio, gait_preference(preferences, GAIT_SETTING_VOLUME));

    double quality = gait_preference(preferences, GAIT_SETTING_QUALITY);
    if (quality == display->quality) return;
    display->quality = quality;
    gait_error error;
    if (!gait_renderer_set_quality(display->renderer, (gait_quality)quality, &error)) {
        gait_toast_error(display->toasts, &error);
    }
}

gait_shader_reload gait_display_reload_shaders(gait_display *display)
{
    if (gait_clock() < display->next_shader_check) return GAIT_SHADERS_UNCHANGED;
    display->next_shader_check = gait_clock() + SHADER_CHECK_SECONDS;
    gait_error error;
    gait_shader_reload result = gait_renderer_reload_shaders(display->renderer, &error);
    if (result == GAIT_SHADERS_BROKEN) {
        display->shader_problem = error;
    } else if (result == GAIT_SHADERS_RELOADED) {
        display->shader_problem = (gait_error){0};
        gait_toast_add(display->toasts, GAIT_TOAST_RELOADED, "Reloaded the shaders");
    }
    return result;
}

float gait_display_interface_scale(const gait_display *display)
{
    gait_window_size size = display->size;
    float wanted =
        size.scale * (float)gait_preference(display->preferences, GAIT_SETTING_INTERFACE_SCALE);
    float room = fminf((float)size.width / LEAST_WIDTH, (float)size.height / LEAST_HEIGHT);
    /* In steps, because each new scale draws the fonts anew. */
    return fminf(fmaxf(floorf(fminf(wanted, room) * 20 + 0.01f) / 20, 0.25f), 4.0f);
}

bool gait_display_begin_picture(gait_display *display)
{
    if (!display->window) return true;
    display->size = picture_size(display);
    gait_error error;
    if (gait_picture_bind_target(display->size.width, display->size.height, &error)) return true;
    gait_toast_error(display->toasts, &error);
    return false;
}

bool gait_display_save_picture(const gait_display *display, const char *path)
{
    gait_error error;
    if (gait_screenshot(path, display->size.width, display->size.height, &error)) return true;
    gait_toast_error(display->toasts, &error);
    return false;
}
