#include "platform/window/offscreen.h"

gait_gl_function gait_offscreen_function(const char *name)
{
    (void)name;
    return NULL;
}

gait_offscreen *gait_offscreen_create(int width, int height, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_SYSTEM, "drawing %dx%d without a window needs Linux and EGL",
                   width, height);
    return NULL;
}

void gait_offscreen_destroy(gait_offscreen *offscreen)
{
    (void)offscreen;
}
