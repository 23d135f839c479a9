#include "platform/window/window.h"

#include "base/system/system.h"
#include "platform/window/terminate.h"
#include "platform/window/wayland.h"
#include "platform/window/window_input.h"
#include <ctype.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* GLFW 3.3 lacks this hint and ignores it, but a later one may be installed when Gait runs. */
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

enum { SMALLEST_SIDE = 64 };

/* The longest wait for a Wayland compositor, and so a hidden window's frame time. */
static const double HIDDEN_FRAME_SECONDS = 0.05;
/* Monitors come and go, and change their mode with no event. */
static const double REFRESH_CHECK_SECONDS = 1.0;

struct gait_window {
    GLFWwindow *handle;
    gait_window_input input;
    struct {
        int x, y, width, height;
    } normal; /* where it returns to from fullscreen, in screen coordinates */
    bool is_wayland, vsync;
    bool knows_layout; /* of the keyboard */
    gait_wayland *wayland;
    int swap_interval, refresh_rate;
    double next_refresh_check;
    char title[256];
};

static gait_window *fail_to_open(gait_error *error)
{
    const char *cause = NULL;
    glfwGetError(&cause);
    gait_error_set(error, GAIT_ERROR_SYSTEM, "cannot open a window: %s",
                   cause ? cause : "no reason given");
    glfwTerminate();
    return NULL;
}

static void hint_context(void)
{
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); /* macOS has no other kind */
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); /* the editor may be on the other monitor */
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Gait");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "gait");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "gait");
}

/* Only there is a window not told its position, and GLFW 3.3 has no plainer way to ask. */
static bool is_on_wayland(GLFWwindow *handle)
{
    glfwGetError(NULL);
    glfwGetWindowPos(handle, NULL, NULL);
    return glfwGetError(NULL) != GLFW_NO_ERROR;
}

static int fastest_refresh_rate(void)
{
    int count = 0, fastest = 60;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && mode->refreshRate > fastest) fastest = mode->refreshRate;
    }
    return fastest;
}

gait_window *gait_window_open(int width, int height, bool fullscreen, gait_error *error)
{
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); /* paths on the command line must hold */
    gait_wayland_hint_platform();
    if (!glfwInit()) return fail_to_open(error);
    hint_context();
    GLFWwindow *handle = glfwCreateWindow(width, height, "Gait", NULL, NULL);
    /* On X11, GLFW takes on the user's locale for its input method. Lua's string.upper and %a
     * follow the locale, and a script must run the same with a window as without. */
    setlocale(LC_CTYPE, "C");
    if (!handle) return fail_to_open(error);

    gait_window *window = gait_allocate(NULL, sizeof *window);
    if (!window) {
        glfwTerminate();
        gait_fail_memory(error);
        return NULL;
    }
    window->handle = handle;
    window->swap_interval = -1;
    window->refresh_rate = fastest_refresh_rate();
    glfwSetWindowSizeLimits(handle, SMALLEST_SIDE, SMALLEST_SIDE, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle);
    window->is_wayland = is_on_wayland(handle);
    window->knows_layout = !window->is_wayland;
    if (window->is_wayland) window->wayland = gait_wayland_open(handle);
    gait_window_set_vsync(window, true);
    /* With no window manager, opening under the pointer is reported as a loss of focus. */
    glfwPollEvents();
    gait_window_input_start(&window->input, handle);
    gait_window_set_fullscreen(window, fullscreen);
    return window;
}

void gait_window_close(gait_window *window)
{
    if (!window) return;
    gait_wayland_close(window->wayland);
    glfwDestroyWindow(window->handle);
    gait_terminate_glfw();
    gait_window_input_free(&window->input);
    gait_free(NULL, window, sizeof *window);
}

void (*gait_window_gl_function(const char *name))(void)
{
    return glfwGetProcAddress(name);
}

void gait_window_poll(gait_window *window, double dead_zone, gait_devices *devices)
{
    gait_window_input_poll(&window->input, dead_zone, devices);
    /* On Wayland the layout comes with a keyboard, and GLFW 3.4 crashes if it is asked sooner. */
    window->knows_layout |= gait_window_is_focused(window);
    if (gait_clock() < window->next_refresh_check) return;
    window->next_refresh_check = gait_clock() + REFRESH_CHECK_SECONDS;
    window->refresh_rate = fastest_refresh_rate();
}

void gait_window_capture_cursor(gait_window *window, bool captured)
{
    gait_window_input_capture_cursor(&window->input, captured);
}

void gait_window_present(gait_window *window)
{
    gait_wayland_follow_frame(window->wayland);
    glfwSwapBuffers(window->handle);
    if (window->vsync) gait_wayland_wait_for_turn(window->wayland, HIDDEN_FRAME_SECONDS);
}

bool gait_window_should_close(const gait_window *window)
{
    return glfwWindowShouldClose(window->handle);
}

bool gait_window_is_focused(const gait_window *window)
{
    return glfwGetWindowAttrib(window->handle, GLFW_FOCUSED);
}

gait_window_size gait_window_size_of(const gait_window *window)
{
    gait_window_size size;
    glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    glfwGetWindowContentScale(window->handle, &size.scale, NULL);
    if (glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) size.width = size.height = 0;
    if (!(size.scale > 0.0f)) size.scale = 1.0f;
    return size;
}

int gait_window_refresh_rate(const gait_window *window)
{
    return window->refresh_rate;
}

void gait_window_normal_size(const gait_window *window, int *width, int *height)
{
    int now_width, now_height;
    glfwGetWindowSize(window->handle, &now_width, &now_height);
    bool fullscreen = glfwGetWindowMonitor(window->handle) != NULL;

    /* Screen coordinates are points on macOS and Wayland, and pixels on X11 and Windows. */
    double points = window->input.pixels / (double)gait_window_size_of(window).scale;
    *width = (int)lround((fullscreen ? window->normal.width : now_width) * points);
    *height = (int)lround((fullscreen ? window->normal.height : now_height) * points);
}

static GLFWmonitor *monitor_at(int x, int y)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

static void enter_fullscreen(gait_window *window)
{
    GLFWmonitor *monitor;
    if (!gait_wayland_find_monitor(window->wayland, &monitor)) return;
    glfwGetWindowPos(window->handle, &window->normal.x, &window->normal.y);
    glfwGetWindowSize(window->handle, &window->normal.width, &window->normal.height);
    if (!monitor)
        monitor = monitor_at(window->normal.x + window->normal.width / 2,
                             window->normal.y + window->normal.height / 2);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode) return;
    /* The desktop's own mode, so that the display does not switch. */
    glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                         mode->refreshRate);
}

void gait_window_set_fullscreen(gait_window *window, bool fullscreen)
{
    if (fullscreen == (glfwGetWindowMonitor(window->handle) != NULL)) return;
    if (fullscreen) {
        enter_fullscreen(window);
    } else {
        glfwSetWindowMonitor(window->handle, NULL, window->normal.x, window->normal.y,
                             window->normal.width, window->normal.height, GLFW_DONT_CARE);
    }
    window->swap_interval = -1; /* some drivers forget it here */
    gait_window_set_vsync(window, window->vsync);
    window->input.has_cursor_origin = false;
}

void gait_window_set_vsync(gait_window *window, bool vsync)
{
    /* On Wayland the driver would wait for as long as the window is hidden, so we do the waiting.
     */
    int interval = vsync && !window->is_wayland;
    window->vsync = vsync;
    if (window->swap_interval == interval) return;
    window->swap_interval = interval;
    glfwSwapInterval(interval);
}

void gait_window_set_title(gait_window *window, const char *title)
{
    if (strncmp(window->title, title, sizeof window->title - 1) == 0) return;
    snprintf(window->title, sizeof window->title, "%s", title);

    /* GLFW must have UTF-8, and a file's name, or one that was cut to fit, need not be. */
    gait_text valid = {0};
    gait_text_add_printable(&valid, window->title, strlen(window->title));
    if (valid.bytes && !valid.failed) glfwSetWindowTitle(window->handle, valid.bytes);
    gait_text_free(&valid);
}

gait_button_label gait_window_button_label(const gait_window *window, gait_button button)
{
    gait_button_label label = gait_button_default_label(button);
    bool follows_layout = button > GLFW_KEY_SPACE && button <= GLFW_KEY_WORLD_2;
    const char *printed =
        window && window->knows_layout && follows_layout ? glfwGetKeyName(button, 0) : NULL;
    if (!printed || !*printed) return label;

    snprintf(label.text, sizeof label.text, "%s", printed);
    if (!printed[1]) label.text[0] = (char)toupper((unsigned char)printed[0]);
    return label;
}
