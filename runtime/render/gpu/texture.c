#include "render/gpu/texture.h"

#include "render/gpu/shaders.h"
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

void gait_samplers_make(GLuint samplers[GAIT_SAMPLERS], bool software)
{
    static const GLint WRAPS[GAIT_WRAPS] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    bool anisotropic = !software && has_extension("GL_EXT_texture_filter_anisotropic");
    glGenSamplers(GAIT_SAMPLERS, samplers);
    for (unsigned i = 0; i < GAIT_SAMPLERS; i++) {
        gait_sampling way = {i / 2 / GAIT_WRAPS, i / 2 % GAIT_WRAPS, i % 2};
        GLuint sampler = samplers[gait_sampler_index(way)];
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, WRAPS[way.across]);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, WRAPS[way.down]);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, way.blocky ? GL_NEAREST : GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                            software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        /* With anisotropy, a driver may smooth whatever the filter says. */
        if (anisotropic && !way.blocky) glSamplerParameterf(sampler, TEXTURE_MAX_ANISOTROPY, 8.0f);
    }
}

static GLuint bind_new_texture(void)
{
    GLuint texture;
    glGenTextures(1, &texture);
    gait_bind_texture(GAIT_UNIT_IMAGE, GL_TEXTURE_2D, texture);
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

GLuint gait_texture_of_image(const gait_image *image)
{
    GLuint texture = bind_new_texture();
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
    GLuint texture = bind_new_texture();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    bool is_depth = format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24;
    GLenum channels = is_depth ? GL_DEPTH_COMPONENT : format == GL_R8 ? GL_RED : GL_RGBA;
    GLenum type = is_depth ? GL_UNSIGNED_INT : format == GL_RGBA32F ? GL_FLOAT : GL_UNSIGNED_BYTE;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, channels, type, NULL);
    return texture;
}
