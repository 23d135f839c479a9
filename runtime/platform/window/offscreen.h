/* An OpenGL 3.3 context that shows nothing. On Linux it needs no display either. */
#ifndef GAIT_PLATFORM_WINDOW_OFFSCREEN_H
#define GAIT_PLATFORM_WINDOW_OFFSCREEN_H

#include "render/renderer.h"

typedef struct gait_offscreen gait_offscreen;

/* Makes the context current, with a framebuffer of that size bound. NULL on failure. */
gait_offscreen *gait_offscreen_create(int width, int height, gait_error *error);
void gait_offscreen_destroy(gait_offscreen *offscreen); /* accepts NULL */

/* The loader to give gait_renderer_create. */
gait_gl_function gait_offscreen_function(const char *name);

#endif
