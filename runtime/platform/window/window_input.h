/* Turns one window's GLFW callbacks, and the gamepads, into frames of device events. */
#ifndef GAIT_PLATFORM_WINDOW_WINDOW_INPUT_H
#define GAIT_PLATFORM_WINDOW_WINDOW_INPUT_H

#include "platform/input/gamepad.h"
#include <GLFW/glfw3.h>

typedef struct {
    GLFWwindow *handle;
    gait_devices pending; /* callbacks also run outside a poll, so they gather here */
    gait_pads pads;
    bool captured, has_cursor_origin;
    double cursor_x, cursor_y;
    double pixels; /* to a screen coordinate */
} gait_window_input;

/* `input` starts as all zero, and must stay where it is until the window is destroyed. */
void gait_window_input_start(gait_window_input *input, GLFWwindow *handle);
void gait_window_input_free(gait_window_input *input);

void gait_window_input_poll(gait_window_input *input, double dead_zone, gait_devices *devices);
void gait_window_input_capture_cursor(gait_window_input *input, bool captured);

#endif
