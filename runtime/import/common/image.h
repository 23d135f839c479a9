/* Pictures, with pixels from malloc. A message is the cause alone, and `room` is the most bytes
 * that the pixels may take. */
#ifndef GAIT_IMPORT_COMMON_IMAGE_H
#define GAIT_IMPORT_COMMON_IMAGE_H

#include "model/model.h"

/* PNG, JPEG, WebP, TGA, BMP or GIF. */
bool gait_image_decode(const void *bytes, size_t size, size_t room, gait_image *image,
                       gait_error *error);

/* For decoders of other formats. Check a size before working with it, and then allocate. */
bool gait_image_check_size(uint64_t width, uint64_t height, gait_error *error);
bool gait_image_allocate(gait_image *image, size_t width, size_t height, size_t room,
                         gait_error *error);

#endif
