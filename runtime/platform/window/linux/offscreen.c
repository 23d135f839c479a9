#include "platform/window/offscreen.h"

#include "render/gpu/picture.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <glad/gl.h>
#include <stdlib.h>

struct gait_offscreen {
    EGLDisplay display;
    EGLContext context;
};

/* EGL is opened when it is wanted, so that the program starts on a system that has none. */
static struct {
    PFNEGLGETPROCADDRESSPROC GetProcAddress;
    PFNEGLGETERRORPROC GetError;
    PFNEGLGETPLATFORMDISPLAYPROC GetPlatformDisplay;
    PFNEGLINITIALIZEPROC Initialize;
    PFNEGLBINDAPIPROC BindAPI;
    PFNEGLCREATECONTEXTPROC CreateContext;
    PFNEGLMAKECURRENTPROC MakeCurrent;
    PFNEGLDESTROYCONTEXTPROC DestroyContext;
} egl;

static bool open_egl(gait_error *error)
{
    void *library = dlopen("libEGL.so.1", RTLD_NOW);
#define FIND(name) (*(void **)&egl.name = dlsym(library, "egl" #name))
    if (library && FIND(GetProcAddress) && FIND(GetError) && FIND(GetPlatformDisplay) &&
        FIND(Initialize) && FIND(BindAPI) && FIND(CreateContext) && FIND(MakeCurrent) &&
        FIND(DestroyContext))
        return true;
    return gait_fail(error, GAIT_ERROR_SYSTEM,
                     "cannot draw without a display: %s. Is Mesa's EGL installed?", dlerror());
}

gait_gl_function gait_offscreen_function(const char *name)
{
    return egl.GetProcAddress(name);
}

static bool fail_egl(gait_error *error, const char *what)
{
    return gait_fail(error, GAIT_ERROR_SYSTEM,
                     "cannot draw without a display: %s (EGL error 0x%x). Is Mesa's EGL installed?",
                     what, (unsigned)egl.GetError());
}

static bool make_context(gait_offscreen *offscreen, gait_error *error)
{
    EGLDisplay display =
        egl.GetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display == EGL_NO_DISPLAY || !egl.Initialize(display, NULL, NULL)) {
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
    if (egl.BindAPI(EGL_OPENGL_API)) {
        offscreen->context = egl.CreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    }
    if (offscreen->context == EGL_NO_CONTEXT ||
        !egl.MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context) ||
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
    if (open_egl(error) && make_context(offscreen, error) &&
        gait_picture_bind_target(width, height, error))
        return offscreen;
    gait_offscreen_destroy(offscreen);
    return NULL;
}

void gait_offscreen_destroy(gait_offscreen *offscreen)
{
    if (!offscreen) return;
    if (offscreen->context != EGL_NO_CONTEXT) {
        egl.MakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        egl.DestroyContext(offscreen->display, offscreen->context);
    }
    /* The display is the whole process's, so it is not terminated under any other context. */
    free(offscreen);
}
