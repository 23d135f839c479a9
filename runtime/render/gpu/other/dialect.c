/* OpenGL 3.3. */
#include "render/gpu/dialect.h"

bool gait_gl_load(void (*(*loader)(const char *name))(void))
{
    return gladLoadGL(loader) >= GLAD_MAKE_VERSION(3, 3);
}

const char *gait_gl_shader_version(void)
{
    return "#version 330 core";
}

const char *gait_gl_shader_prelude(void)
{
    return "#define DEPTH_CLAMP 1\n";
}

const char *gait_gl_renderer_name(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

void gait_gl_clamp_depth(bool clamp)
{
    (clamp ? glEnable : glDisable)(GL_DEPTH_CLAMP);
}

void gait_gl_draw_ranges(const GLsizei *sizes, const void *const *starts, GLsizei count)
{
    glMultiDrawElements(GL_TRIANGLES, sizes, GL_UNSIGNED_INT, starts, count);
}
