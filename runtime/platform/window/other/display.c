#include "platform/window/window.h"

#include <stdlib.h>

bool gait_has_display(void)
{
    const char *refused = getenv("GAIT_NO_DISPLAY");
    return !refused || !*refused;
}
