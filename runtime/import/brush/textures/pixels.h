/* Room for a picture that is about to be decoded. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_PIXELS_H
#define GAIT_IMPORT_BRUSH_TEXTURES_PIXELS_H

#include "import/common/image.h"
#include <stdlib.h>

static inline bool gait_pixels_check_size(uint64_t width, uint64_t height, gait_error *error)
{
    if (width > 0 && width <= GAIT_IMAGE_MAX_SIDE && height > 0 && height <= GAIT_IMAGE_MAX_SIDE) {
        return true;
    }
    return gait_fail(error, GAIT_ERROR_LIMIT, "is %u by %u pixels, and a side must be from 1 to %d",
                     (unsigned)width, (unsigned)height, GAIT_IMAGE_MAX_SIDE);
}

/* For a size that has been checked. */
static inline bool gait_pixels_allocate(gait_image *image, size_t width, size_t height, size_t room,
                                        gait_error *error)
{
    if (width * height * 4 > room) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "would pass the limit of memory for textures");
    }
    *image = (gait_image){(uint32_t)width, (uint32_t)height, malloc(width * height * 4)};
    return image->pixels || gait_fail_memory(error);
}

#endif
