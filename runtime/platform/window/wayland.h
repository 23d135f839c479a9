/* What GLFW does not tell of a Wayland window: when the compositor wants its next frame, and which
 * monitor it is on. */
#ifndef GAIT_PLATFORM_WINDOW_WAYLAND_H
#define GAIT_PLATFORM_WINDOW_WAYLAND_H

#include <GLFW/glfw3.h>
#include <stdbool.h>

typedef struct gait_wayland gait_wayland;

/* Before glfwInit. Where no compositor is named, keeps GLFW from trying one: that prints an error,
 * or finds the desktop's although DISPLAY names another. */
void gait_wayland_hint_platform(void);

/* NULL if it is not a Wayland window, or if this build cannot ask. The rest accept that. */
gait_wayland *gait_wayland_open(GLFWwindow *handle);
void gait_wayland_close(gait_wayland *wayland);

/* Call it just before the buffers are swapped. */
void gait_wayland_follow_frame(gait_wayland *wayland);

/* Handles events until the compositor wants another frame, or for at most `seconds`: it never
 * wants one from a hidden window. */
void gait_wayland_wait_for_turn(gait_wayland *wayland, double seconds);

/* Asks which monitor has the middle of the window, and is false until the answer has come: call it
 * on each frame. `monitor` is then that one, or NULL if the compositor does not say. */
bool gait_wayland_find_monitor(gait_wayland *wayland, GLFWmonitor **monitor);

#endif
