#include "render/gpu/picture.h"

#include "base/system/output.h"
#include "base/text/text.h"
#include <glad/gl.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

bool gait_picture_bind_target(int width, int height, gait_error *error)
{
    GLuint framebuffer, color;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "the graphics driver cannot draw a picture of %dx%d",
                     width, height);
}

/* From the rows that OpenGL gives, which run upward and have alpha. */
static void copy_rows(gait_picture *picture, const uint8_t *rgba)
{
    size_t width = (size_t)picture->width;
    uint8_t *to = picture->rgb;
    for (size_t row = (size_t)picture->height; row-- > 0;) {
        for (size_t x = 0; x < width; x++, to += 3) memcpy(to, rgba + 4 * (row * width + x), 3);
    }
}

bool gait_picture_read(gait_picture *picture, int width, int height, gait_error *error)
{
    if (width < 1 || height < 1) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "a picture cannot be %dx%d", width, height);
    }
    size_t pixels = (size_t)width * (size_t)height;
    uint8_t *rgba = malloc(pixels * 4); /* the only layout that WebGL2 is sure to read */
    *picture = (gait_picture){width, height, rgba ? malloc(pixels * 3) : NULL};
    if (!picture->rgb) {
        free(rgba);
        return gait_fail_memory(error);
    }

    GLint framebuffer;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    copy_rows(picture, rgba);
    free(rgba);
    return true;
}

static void append(void *text, void *bytes, int size)
{
    gait_text_add(text, bytes, (size_t)size);
}

bool gait_picture_save_png(const gait_picture *picture, const char *path, gait_error *error)
{
    gait_text png = {0};
    bool encoded = stbi_write_png_to_func(append, &png, picture->width, picture->height, 3,
                                          picture->rgb, picture->width * 3);
    bool saved = encoded && !png.failed
                     ? gait_output_write(GAIT_OUTPUT_PICTURE, path, png.bytes, png.size, error)
                     : gait_fail_memory(error);
    gait_text_free(&png);
    return saved;
}

void gait_picture_free(gait_picture *picture)
{
    free(picture->rgb);
    *picture = (gait_picture){0};
}

bool gait_screenshot(const char *path, int width, int height, gait_error *error)
{
    gait_picture picture;
    if (!gait_picture_read(&picture, width, height, error)) return false;
    bool saved = gait_picture_save_png(&picture, path, error);
    gait_picture_free(&picture);
    return saved;
}
