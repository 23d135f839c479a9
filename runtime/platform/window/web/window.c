/* The window is a page's canvas. The host owns it and its WebGL2 context, and passes its events on
 * as they come, between frames. */
#include "platform/window/window.h"

#include "base/system/web/host.h"
#include "platform/input/gamepad.h"

GAIT_HOST_CALL(int, canvasWidth, (void))
GAIT_HOST_CALL(int, canvasHeight, (void))
GAIT_HOST_CALL(float, canvasScale, (void))
GAIT_HOST_CALL(bool, hasFocus, (void))
GAIT_HOST_CALL(void, wantPointerLock, (bool wanted))
GAIT_HOST_CALL(void, wantFullscreen, (bool wanted))
GAIT_HOST_CALL(void, labelKey, (const char *name, char *label, size_t size))

struct gait_window {
    gait_devices pending;
    gait_pads pads;
    int width, height; /* as it was asked for: the page decides, so that is no setting to keep */
};

static gait_window canvas;

GAIT_HOST_EXPORT(bool, gait_page_on_button, (const char *name, bool down))
{
    gait_button button;
    if (!gait_button_find(name, &button, NULL)) return false;
    gait_devices_set_button(&canvas.pending, button, down);
    return true;
}

GAIT_HOST_EXPORT(void, gait_page_on_character, (int code_point))
{
    gait_devices_add_event(&canvas.pending, GAIT_DEVICE_CHARACTER, code_point);
}

GAIT_HOST_EXPORT(void, gait_page_on_pointer, (float x, float y))
{
    canvas.pending.pointer_x = x;
    canvas.pending.pointer_y = y;
}

GAIT_HOST_EXPORT(void, gait_page_on_look, (double x, double y))
{
    canvas.pending.look_x += x;
    canvas.pending.look_y += y;
}

GAIT_HOST_EXPORT(void, gait_page_on_scroll, (double notches))
{
    canvas.pending.scroll += notches;
}

GAIT_HOST_EXPORT(void, gait_page_on_blur, (void))
{
    gait_devices_lose_focus(&canvas.pending);
}

/* The browser has taken the pointer back, or will not give it. Keys stay held. */
GAIT_HOST_EXPORT(void, gait_page_on_unlock, (void))
{
    gait_devices_add_event(&canvas.pending, GAIT_DEVICE_FOCUS_LOST, 0);
}

gait_window *gait_window_open(int width, int height, bool fullscreen, gait_error *error)
{
    (void)fullscreen; /* a page may take the screen only after a gesture */
    (void)error;
    canvas.width = width;
    canvas.height = height;
    return &canvas;
}

void gait_window_close(gait_window *window)
{
    if (!window) return;
    gait_devices_free(&window->pending);
    *window = (gait_window){0};
}

void (*gait_window_gl_function(const char *name))(void)
{
    (void)name;
    return NULL;
}

void gait_window_poll(gait_window *window, double dead_zone, gait_devices *devices)
{
    gait_pads_poll(&window->pads, dead_zone, host_hasFocus(), &window->pending);
    gait_devices_hand_over(&window->pending, devices);
}

void gait_window_present(gait_window *window)
{
    (void)window; /* the browser does, when the frame returns */
}

bool gait_window_should_close(const gait_window *window)
{
    (void)window;
    return false;
}

bool gait_window_is_focused(const gait_window *window)
{
    (void)window;
    return host_hasFocus();
}

gait_window_size gait_window_size_of(const gait_window *window)
{
    (void)window;
    return (gait_window_size){host_canvasWidth(), host_canvasHeight(), host_canvasScale()};
}

void gait_window_normal_size(const gait_window *window, int *width, int *height)
{
    *width = window->width;
    *height = window->height;
}

void gait_window_capture_cursor(gait_window *window, bool captured)
{
    (void)window;
    host_wantPointerLock(captured);
}

void gait_window_set_fullscreen(gait_window *window, bool fullscreen)
{
    (void)window;
    host_wantFullscreen(fullscreen);
}

/* The browser paces frames, and the page has its own title. */
void gait_window_set_vsync(gait_window *window, bool vsync)
{
    (void)window;
    (void)vsync;
}

void gait_window_set_title(gait_window *window, const char *title)
{
    (void)window;
    (void)title;
}

gait_button_label gait_window_button_label(const gait_window *window, gait_button button)
{
    gait_button_label label = gait_button_default_label(button);
    const char *name = gait_button_name(button);
    if (window && name && button > ' ' && button < GAIT_KEY_ESCAPE)
        host_labelKey(name, label.text, sizeof label.text);
    return label;
}
