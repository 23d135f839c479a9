/* Turns GLFW's callbacks into a frame of device events. */
#include "platform/window/window_input.h"

#include <ctype.h>
#include <stdio.h>

static gait_window *window_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers)
{
    (void)scancode;
    (void)modifiers;
    if (action == GLFW_REPEAT) return;
    gait_devices_set_button(&window_of(handle)->pending, key, action == GLFW_PRESS);
}

static void on_character(GLFWwindow *handle, unsigned code_point)
{
    gait_devices_add_event(&window_of(handle)->pending, GAIT_DEVICE_CHARACTER, (int)code_point);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    (void)modifiers;
    if (button > GLFW_MOUSE_BUTTON_LAST) return;
    gait_devices_set_button(&window_of(handle)->pending, GAIT_MOUSE_LEFT + button,
                            action == GLFW_PRESS);
}

static void place_pointer(gait_window *window, double x, double y)
{
    window->pending.pointer_x = (float)(x * window->pixels);
    window->pending.pointer_y = (float)(y * window->pixels);
}

static void on_framebuffer_size(GLFWwindow *handle, int pixels, int height)
{
    (void)height;
    int width;
    glfwGetWindowSize(handle, &width, NULL);
    if (width > 0 && pixels > 0) window_of(handle)->pixels = (double)pixels / width;
}

static void on_cursor(GLFWwindow *handle, double x, double y)
{
    gait_window *window = window_of(handle);
    if (!window->captured) {
        place_pointer(window, x, y);
        return;
    }
    /* The first position after a capture may lie anywhere, and would spin the view. */
    if (window->has_cursor_origin) {
        window->pending.look_x += x - window->cursor_x;
        window->pending.look_y += y - window->cursor_y;
    }
    window->has_cursor_origin = true;
    window->cursor_x = x;
    window->cursor_y = y;
}

static void on_scroll(GLFWwindow *handle, double sideways, double notches)
{
    (void)sideways;
    window_of(handle)->pending.scroll += notches;
}

static void on_focus(GLFWwindow *handle, int focused)
{
    if (!focused) gait_devices_lose_focus(&window_of(handle)->pending);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    gait_path *dropped = &window_of(handle)->pending.dropped;
    if (count > 0 && !gait_path_format(dropped, "%s", paths[0])) dropped->text[0] = '\0';
}

static void find_pointer(gait_window *window)
{
    double x, y;
    glfwGetCursorPos(window->handle, &x, &y);
    place_pointer(window, x, y);
}

void gait_window_listen(gait_window *window)
{
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetDropCallback(handle, on_drop);
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);

    int width, height;
    glfwGetFramebufferSize(handle, &width, &height);
    window->pixels = 1.0;
    on_framebuffer_size(handle, width, height);
    find_pointer(window);
}

void gait_window_poll(gait_window *window, double dead_zone, gait_devices *devices)
{
    glfwPollEvents();
    gait_pads before = window->pads;
    gait_pads_read(&window->pads);
    gait_pads_apply(&before, &window->pads, dead_zone, gait_window_is_focused(window),
                    &window->pending);

    /* The two lists of events trade places, so that neither is copied or shared. */
    gait_devices old = *devices;
    *devices = window->pending;
    window->pending.events = old.events;
    gait_devices_begin_frame(&window->pending);
}

void gait_window_capture_cursor(gait_window *window, bool captured)
{
    if (window->captured == captured) return;
    window->captured = captured;
    window->has_cursor_origin = false;
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (!captured) find_pointer(window);
}

gait_button_label gait_window_button_label(const gait_window *window, gait_button button)
{
    gait_button_label label = gait_button_default_label(button);
    bool follows_layout = button > GLFW_KEY_SPACE && button <= GLFW_KEY_WORLD_2;
    const char *printed = window && follows_layout ? glfwGetKeyName(button, 0) : NULL;
    if (!printed || !*printed) return label;

    snprintf(label.text, sizeof label.text, "%s", printed);
    if (!printed[1]) label.text[0] = (char)toupper((unsigned char)printed[0]);
    return label;
}
