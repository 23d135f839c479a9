/* Where there is no EGL, the context is a hidden window's. */
#include "platform/window/offscreen.h"

#include "render/gpu/picture.h"
#include <glad/gl.h>
#include <stdlib.h>

#include <GLFW/glfw3.h>

struct gait_offscreen {
    GLFWwindow *handle;
};

gait_gl_function gait_offscreen_function(const char *name)
{
    return glfwGetProcAddress(name);
}

static bool make_context(gait_offscreen *offscreen, gait_error *error)
{
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); /* paths on the command line must hold */
    if (glfwInit()) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        offscreen->handle = glfwCreateWindow(1, 1, "Gait", NULL, NULL);
        glfwDefaultWindowHints();
    }
    if (offscreen->handle) glfwMakeContextCurrent(offscreen->handle);
    if (offscreen->handle && gladLoadGL(gait_offscreen_function)) return true;
    const char *cause = NULL;
    glfwGetError(&cause);
    return gait_fail(error, GAIT_ERROR_SYSTEM, "cannot draw with OpenGL 3.3: %s",
                     cause ? cause : "no reason given");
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
    if (offscreen && offscreen->handle) glfwDestroyWindow(offscreen->handle);
    free(offscreen);
}
