#include "platform/window/wayland.h"

gait_wayland *gait_wayland_open(GLFWwindow *handle)
{
    (void)handle;
    return NULL;
}

void gait_wayland_close(gait_wayland *wayland)
{
    (void)wayland;
}

void gait_wayland_follow_frame(gait_wayland *wayland)
{
    (void)wayland;
}

void gait_wayland_wait_for_turn(gait_wayland *wayland, double seconds)
{
    (void)wayland, (void)seconds;
}

bool gait_wayland_find_monitor(gait_wayland *wayland, GLFWmonitor **monitor)
{
    (void)wayland;
    *monitor = NULL;
    return true;
}

void gait_wayland_hint_platform(void)
{
}
