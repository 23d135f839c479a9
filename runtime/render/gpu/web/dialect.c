/* WebGL2, whose functions are linked in. */
#include "render/gpu/dialect.h"

#include <stddef.h>
#include <stdint.h>

/* From WEBGL_debug_renderer_info. */
enum { UNMASKED_RENDERER = 0x9246 };

bool gait_gl_load(void (*(*loader)(const char *name))(void))
{
    (void)loader;
    return true;
}

const char *gait_gl_shader_version(void)
{
    return "#version 300 es";
}

/* Shaders say `noperspective` only for speed, where w is 1. */
const char *gait_gl_shader_prelude(void)
{
    return "#define DEPTH_CLAMP 0\n#define noperspective\n"
           "precision highp float;\nprecision highp int;\n"
           "precision highp sampler2D;\nprecision highp sampler2DShadow;\n";
}

const char *gait_gl_renderer_name(void)
{
    return (const char *)glGetString(UNMASKED_RENDERER);
}

void gait_gl_clamp_depth(bool clamp)
{
    (void)clamp;
}

/* A call is dear here, so runs that follow each other in the buffer share one. */
void gait_gl_draw_ranges(const GLsizei *sizes, const void *const *starts, GLsizei count)
{
    for (GLsizei i = 0; i < count;) {
        const void *start = starts[i];
        GLsizei size = sizes[i++];
        while (i < count &&
               (uintptr_t)starts[i] == (uintptr_t)start + (size_t)size * sizeof(GLuint))
            size += sizes[i++];
        glDrawElements(GL_TRIANGLES, size, GL_UNSIGNED_INT, start);
    }
}
