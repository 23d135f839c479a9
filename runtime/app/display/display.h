/* The window or its offscreen stand-in, with the renderer, the interface and sound. */
#ifndef GAIT_APP_DISPLAY_DISPLAY_H
#define GAIT_APP_DISPLAY_DISPLAY_H

#include "app/display/preferences.h"
#include "platform/audio/audio.h"
#include "platform/window/offscreen.h"

/* Set the first group of fields, and leave the rest zero. */
typedef struct {
    gait_preferences *preferences;
    gait_toasts *toasts;
    int asked_width, asked_height; /* 0: as in the settings */
    int asked_quality;             /* a gait_quality, plus 1; 0: as in the settings */
    bool unattended;               /* it runs for a set number of frames, and needs no window */
    bool windowless;               /* it opens none even where it could */

    gait_window *window; /* once open, it has this or `offscreen` */
    gait_offscreen *offscreen;
    gait_renderer *renderer;
    gait_audio *audio;
    gait_window_size size;
    gait_devices devices; /* as of the last poll */
    double quality;       /* the setting that the renderer last heard of */
    gait_error shader_problem;
    double next_shader_check;
} gait_display;

bool gait_display_open(gait_display *display, gait_error *error); /* does nothing the second time */
void gait_display_close(gait_display *display);                   /* it may be opened again */

/* The renderer and the interface alone, for a context that is lost and then restored. */
void gait_display_close_drawing(gait_display *display);
bool gait_display_open_drawing(gait_display *display, gait_error *error);

/* Reads the devices and the window's size. */
void gait_display_poll(gait_display *display);
bool gait_display_should_close(const gait_display *display);

/* Needs a window. Cheap when no setting has changed. */
void gait_display_apply_preferences(gait_display *display);

/* Takes up saved shaders. While one is broken, `shader_problem` says why. */
gait_shader_reload gait_display_reload_shaders(gait_display *display);

/* Pixels to a point of the interface. */
float gait_display_interface_scale(const gait_display *display);

/* Draws from now on at the size that was asked for, in pixels, whatever the window's size and
 * scale. Call it after the last poll. A failure becomes a toast. */
bool gait_display_begin_picture(gait_display *display);

/* Saves what has been drawn as a PNG file. A failure becomes a toast. */
bool gait_display_save_picture(const gait_display *display, const char *path);

#endif
