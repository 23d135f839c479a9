/* Decoding pictures: PNG, JPEG, WebP, TGA, BMP and GIF. */
#ifndef GAIT_IMPORT_COMMON_IMAGE_H
#define GAIT_IMPORT_COMMON_IMAGE_H

#include "model/model.h"

enum { GAIT_IMAGE_MAX_SIDE = 16384 };

/* Refuses one that would take more than `room` bytes. The message is the cause alone. */
bool gait_image_decode(const void *bytes, size_t size, size_t room, gait_image *image,
                       gait_error *error);
void gait_image_free(gait_image *image);

/* For one channel of a colour, from 0 to 1. */
float gait_srgb_from_linear(float value);

#endif
