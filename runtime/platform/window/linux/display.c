#include "platform/window/window.h"

#include <stdlib.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

bool gait_has_display(void)
{
    return (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")) && !is_set("GAIT_NO_DISPLAY");
}
