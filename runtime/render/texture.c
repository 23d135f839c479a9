#include "render/texture.h"

#include "render/shaders.h"
#include <stdlib.h>
#include <string.h>

/* From GL_EXT_texture_filter_anisotropic. */
enum { TEXTURE_MAX_ANISOTROPY = 0x84FE };

static bool has_extension(const char *name)
{
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++) {
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0) return true;
    }
    return false;
}

static GLuint make(GLint minify, GLint magnify, GLint wrap)
{
    GLuint texture;
    glGenTextures(1, &texture);
    gait_bind_texture(GAIT_UNIT_IMAGE, GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

static void send(const uint8_t *pixels, size_t width, size_t height)
{
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)width, (GLsizei)height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static void send_thinned(const gait_image *image, size_t step)
{
    size_t width = (image->width + step - 1) / step, height = (image->height + step - 1) / step;
    uint8_t *pixels = malloc(width * height * 4);
    if (!pixels) return;
    for (size_t i = 0; i < width * height; i++) {
        memcpy(&pixels[i * 4], &image->pixels[(i / width * image->width + i % width) * step * 4],
               4);
    }
    send(pixels, width, height);
    free(pixels);
}

GLuint gait_texture_of_image(const gait_image *image, bool software)
{
    GLuint texture =
        make(software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT);
    if (!software && has_extension("GL_EXT_texture_filter_anisotropic")) {
        glTexParameterf(GL_TEXTURE_2D, TEXTURE_MAX_ANISOTROPY, 8.0f);
    }
    GLint limit = 1024;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    size_t side = image->width > image->height ? image->width : image->height;
    if (side <= (size_t)limit) {
        send(image->pixels, image->width, image->height);
    } else {
        send_thinned(image, (side + (size_t)limit - 1) / (size_t)limit);
    }
    return texture;
}

GLuint gait_texture_blank(GLenum format, int width, int height, GLint filter)
{
    GLuint texture = make(filter, filter, GL_CLAMP_TO_EDGE);
    bool color = format == GL_RGBA8 || format == GL_R8;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 color ? GL_RGBA : GL_DEPTH_COMPONENT, color ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT,
                 NULL);
    return texture;
}
