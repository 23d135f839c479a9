/* A list of rows of four floats, for a shader to fetch by number. WebGL2 has no texture buffers, so
 * it is folded into a flat texture. */
#ifndef GAIT_RENDER_GPU_ROW_TEXTURE_H
#define GAIT_RENDER_GPU_ROW_TEXTURE_H

#include "render/gpu/shaders.h"

/* All zero is empty. */
typedef struct {
    GLuint texture;
    int height;
} gait_row_texture;

/* Leaves it bound to `unit`. Rows past what the card allows are left out. */
void gait_row_texture_fill(gait_row_texture *rows, gait_texture_unit unit, const float *floats,
                           size_t count);
void gait_row_texture_free(gait_row_texture *rows);

#endif
