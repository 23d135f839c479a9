#include "platform/window/offscreen.h"

#ifdef __linux__

#include "render/gpu/picture.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>
#include <stdlib.h>

struct gait_offscreen {
    EGLDisplay display;
    EGLContext context;
};

gait_gl_function gait_offscreen_function(const char *name)
{
    return eglGetProcAddress(name);
}

static bool fail_egl(gait_error *error, const char *what)
{
    return gait_fail(error, GAIT_ERROR_SYSTEM,
                     "cannot draw without a display: %s (EGL error 0x%x). Is Mesa's EGL installed?",
                     what, (unsigned)eglGetError());
}

static bool make_context(gait_offscreen *offscreen, gait_error *error)
{
    EGLDisplay display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) {
        return fail_egl(error, "there is no surfaceless platform");
    }
    offscreen->display = display;
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             3,
                             EGL_CONTEXT_MINOR_VERSION,
                             3,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_NONE};
    if (eglBindAPI(EGL_OPENGL_API)) {
        offscreen->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    }
    if (offscreen->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context) ||
        !gladLoadGL(gait_offscreen_function)) {
        return fail_egl(error, "there is no OpenGL 3.3");
    }
    return true;
}

gait_offscreen *gait_offscreen_create(int width, int height, gait_error *error)
{
    gait_offscreen *offscreen = calloc(1, sizeof *offscreen);
    if (!offscreen) {
        gait_fail_memory(error);
        return NULL;
    }
    if (make_context(offscreen, error) && gait_picture_bind_target(width, height, error))
        return offscreen;
    gait_offscreen_destroy(offscreen);
    return NULL;
}

void gait_offscreen_destroy(gait_offscreen *offscreen)
{
    if (!offscreen) return;
    if (offscreen->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
    }
    /* The display is the whole process's, so it is not terminated under any other context. */
    free(offscreen);
}

#else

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

#endif
