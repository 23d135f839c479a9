#ifndef GAIT_PLATFORM_WINDOW_WINDOW_INPUT_H
#define GAIT_PLATFORM_WINDOW_WINDOW_INPUT_H

#include "platform/input/gamepad.h"
#include "platform/window/window.h"
#include <GLFW/glfw3.h>

struct gait_window {
    GLFWwindow *handle;
    struct {
        int x, y, width, height;
    } normal; /* where it returns to from fullscreen, in screen coordinates */
    int swap_interval, refresh_rate;
    char title[256];

    gait_devices pending; /* callbacks also run outside a poll, so they gather here */
    gait_pads pads;
    bool captured, has_cursor_origin;
    double cursor_x, cursor_y;
    double pixels; /* to a screen coordinate */
};

void gait_window_listen(gait_window *window);

#endif
