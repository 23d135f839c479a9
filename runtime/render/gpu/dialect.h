/* Where OpenGL 3.3 and WebGL2 differ. The rest of the renderer keeps to what both have. */
#ifndef GAIT_RENDER_GPU_DIALECT_H
#define GAIT_RENDER_GPU_DIALECT_H

#include <glad/gl.h>
#include <stdbool.h>

/* Finds the current context's functions. False if it is too old. */
bool gait_gl_load(void (*(*loader)(const char *name))(void));

/* The line that every shader starts with, such as "#version 330 core". */
const char *gait_gl_shader_version(void);

/* The lines that follow it in ours. They define DEPTH_CLAMP as 1 if gait_gl_clamp_depth works, and
 * as 0 if the shaders must do it themselves. */
const char *gait_gl_shader_prelude(void);

/* The graphics card's name, or NULL. */
const char *gait_gl_renderer_name(void);

void gait_gl_clamp_depth(bool clamp);

/* Draws `count` runs of triangles from the bound buffer of 32-bit indices. */
void gait_gl_draw_ranges(const GLsizei *sizes, const void *const *starts, GLsizei count);

#endif
