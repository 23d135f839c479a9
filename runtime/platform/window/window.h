/* The window and its OpenGL 3.3 context. There is one at a time, used from the main thread. */
#ifndef GAIT_PLATFORM_WINDOW_WINDOW_H
#define GAIT_PLATFORM_WINDOW_WINDOW_H

#include "platform/input/devices.h"

typedef struct gait_window gait_window;

typedef struct {
    int width, height; /* in pixels of the framebuffer; 0 while minimised */
    float scale;       /* pixels to a point: 2 on a high-DPI display */
} gait_window_size;

/* False where there is plainly no display to try, or $GAIT_NO_DISPLAY says to use none. */
bool gait_has_display(void);

/* The size is in points. The context is current afterwards. */
gait_window *gait_window_open(int width, int height, bool fullscreen, gait_error *error);
void gait_window_close(gait_window *window); /* accepts NULL */

/* Finds an OpenGL function of the window's context. */
void (*gait_window_gl_function(const char *name))(void);

/* Starts a new frame in `devices`, and fills it with what happened since the last call. */
void gait_window_poll(gait_window *window, double dead_zone, gait_devices *devices);

void gait_window_present(gait_window *window);

bool gait_window_should_close(const gait_window *window);
bool gait_window_is_focused(const gait_window *window);
gait_window_size gait_window_size_of(const gait_window *window);

/* Of the fastest monitor, as of the last second, and at least 60. */
int gait_window_refresh_rate(const gait_window *window);

/* Its size in points when it is not fullscreen. */
void gait_window_normal_size(const gait_window *window, int *width, int *height);

/* Call these on every frame. Each is cheap when nothing changes. */
void gait_window_capture_cursor(gait_window *window, bool captured);
void gait_window_set_fullscreen(gait_window *window, bool fullscreen);
void gait_window_set_vsync(gait_window *window, bool vsync);
void gait_window_set_title(gait_window *window, const char *title);

/* What is printed on the key in the user's layout. `window` may be NULL. */
gait_button_label gait_window_button_label(const gait_window *window, gait_button button);

#endif
