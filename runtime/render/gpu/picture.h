/* Reads a frame back from the graphics card, and saves it as a PNG file. */
#ifndef GAIT_RENDER_GPU_PICTURE_H
#define GAIT_RENDER_GPU_PICTURE_H

#include <gait/base.h>

/* Red, green and blue bytes, from the top row down. */
typedef struct {
    int width, height;
    uint8_t *rgb;
} gait_picture;

/* Draws into a new framebuffer of exactly this size from now on. It goes when the context does. */
bool gait_picture_bind_target(int width, int height, gait_error *error);

/* Reads the bound draw framebuffer: before swapping, in a window. */
bool gait_picture_read(gait_picture *picture, int width, int height, gait_error *error);
bool gait_picture_save_png(const gait_picture *picture, const char *path, gait_error *error);
void gait_picture_free(gait_picture *picture);

/* Reads, saves and frees. */
bool gait_screenshot(const char *path, int width, int height, gait_error *error);

#endif
