#include "platform/window/window_input.h"

static gait_window_input *input_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers)
{
    (void)scancode;
    (void)modifiers;
    if (action == GLFW_REPEAT) return;
    gait_devices_set_button(&input_of(handle)->pending, key, action == GLFW_PRESS);
}

static void on_character(GLFWwindow *handle, unsigned code_point)
{
    gait_devices_add_event(&input_of(handle)->pending, GAIT_DEVICE_CHARACTER, (int)code_point);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    (void)modifiers;
    if (button > GLFW_MOUSE_BUTTON_LAST) return;
    gait_devices_set_button(&input_of(handle)->pending, GAIT_MOUSE_LEFT + button,
                            action == GLFW_PRESS);
}

static void place_pointer(gait_window_input *input, double x, double y)
{
    input->pending.pointer_x = (float)(x * input->pixels);
    input->pending.pointer_y = (float)(y * input->pixels);
}

static void on_framebuffer_size(GLFWwindow *handle, int pixels, int height)
{
    (void)height;
    int width;
    glfwGetWindowSize(handle, &width, NULL);
    if (width > 0 && pixels > 0) input_of(handle)->pixels = (double)pixels / width;
}

static void on_cursor(GLFWwindow *handle, double x, double y)
{
    gait_window_input *input = input_of(handle);
    if (!input->captured) {
        place_pointer(input, x, y);
        return;
    }
    /* The first position after a capture may lie anywhere, and would spin the view. */
    if (input->has_cursor_origin) {
        input->pending.look_x += x - input->cursor_x;
        input->pending.look_y += y - input->cursor_y;
    }
    input->has_cursor_origin = true;
    input->cursor_x = x;
    input->cursor_y = y;
}

static void on_scroll(GLFWwindow *handle, double sideways, double notches)
{
    (void)sideways;
    input_of(handle)->pending.scroll += notches;
}

static void on_focus(GLFWwindow *handle, int focused)
{
    if (!focused) gait_devices_lose_focus(&input_of(handle)->pending);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    gait_path *dropped = &input_of(handle)->pending.dropped;
    if (count > 0 && !gait_path_format(dropped, "%s", paths[0])) dropped->text[0] = '\0';
    gait_path_from_native(dropped->text);
}

static void find_pointer(gait_window_input *input)
{
    double x, y;
    glfwGetCursorPos(input->handle, &x, &y);
    place_pointer(input, x, y);
}

void gait_window_input_start(gait_window_input *input, GLFWwindow *handle)
{
    input->handle = handle;
    glfwSetWindowUserPointer(handle, input);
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
    input->pixels = 1.0;
    on_framebuffer_size(handle, width, height);
    find_pointer(input);
}

void gait_window_input_free(gait_window_input *input)
{
    gait_devices_free(&input->pending);
}

void gait_window_input_poll(gait_window_input *input, double dead_zone, gait_devices *devices)
{
    glfwPollEvents();
    bool focused = glfwGetWindowAttrib(input->handle, GLFW_FOCUSED);
    gait_pads_poll(&input->pads, dead_zone, focused, &input->pending);
    gait_devices_hand_over(&input->pending, devices);
}

void gait_window_input_capture_cursor(gait_window_input *input, bool captured)
{
    if (input->captured == captured) return;
    input->captured = captured;
    input->has_cursor_origin = false;
    glfwSetInputMode(input->handle, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (!captured) find_pointer(input);
}
