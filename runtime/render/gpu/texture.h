/* Making textures. Each is left bound to the image unit. */
#ifndef GAIT_RENDER_GPU_TEXTURE_H
#define GAIT_RENDER_GPU_TEXTURE_H

#include "model/model.h"
#include <glad/gl.h>

/* With mipmaps, to be read through a sampler. One too large for the card is thinned out to fit. */
GLuint gait_texture_of_image(const gait_image *image);

/* Clamped, and with nothing in it yet. `format` is GL_RGBA8, GL_R8, GL_RGBA32F or a depth. */
GLuint gait_texture_blank(GLenum format, int width, int height, GLint filter);

/* One sampler for each way of reading an image. */
enum { GAIT_SAMPLERS = GAIT_WRAPS * GAIT_WRAPS * 2 };
void gait_samplers_make(GLuint samplers[GAIT_SAMPLERS], bool software);

static inline int gait_sampler_index(gait_sampling sampling)
{
    return (int)(sampling.across * GAIT_WRAPS + sampling.down) * 2 + sampling.blocky;
}

#endif
