/* Making textures. Each is left bound to the image unit. */
#ifndef GAIT_RENDER_TEXTURE_H
#define GAIT_RENDER_TEXTURE_H

#include "assets/image.h"
#include <glad/gl.h>

/* Repeats, with mipmaps. One too large for the card is thinned out to fit. */
GLuint gait_texture_of_image(const gait_image *image, bool software);

/* Clamped, and with nothing in it yet. `format` is GL_RGBA8, GL_R8 or one of depth. */
GLuint gait_texture_blank(GLenum format, int width, int height, GLint filter);

#endif
