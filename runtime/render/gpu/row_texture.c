#include "render/gpu/row_texture.h"

#include "render/gpu/texture.h"

enum { WIDTH = GAIT_ROW_TEXTURE_WIDTH };

static void make_room(gait_row_texture *rows, size_t count)
{
    if (count <= (size_t)rows->height * WIDTH) return;
    GLint limit = WIDTH;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    int height = 1;
    while (height < limit && (size_t)height * WIDTH < count) height *= 2;
    if (height == rows->height) return;
    gait_row_texture_free(rows);
    *rows = (gait_row_texture){gait_texture_blank(GL_RGBA32F, WIDTH, height, GL_NEAREST), height};
}

void gait_row_texture_fill(gait_row_texture *rows, gait_texture_unit unit, const float *floats,
                           size_t count)
{
    if (count == 0) return;
    make_room(rows, count);
    if (count > (size_t)rows->height * WIDTH) count = (size_t)rows->height * WIDTH;
    gait_bind_texture(unit, GL_TEXTURE_2D, rows->texture);
    GLsizei lines = (GLsizei)(count / WIDTH), rest = (GLsizei)(count % WIDTH);
    if (lines > 0) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, lines, GL_RGBA, GL_FLOAT, floats);
    if (rest > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, lines, rest, 1, GL_RGBA, GL_FLOAT,
                        floats + 4 * (count - (size_t)rest));
    }
}

void gait_row_texture_free(gait_row_texture *rows)
{
    glDeleteTextures(1, &rows->texture);
    *rows = (gait_row_texture){0};
}
