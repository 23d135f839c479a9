#include "import/common/image.h"

#include "base/error.h"
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stb_image.h>

static bool fail_to_decode(gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_FILE,
                     "is damaged, or is not a PNG, JPEG, TGA, BMP or GIF picture");
}

bool gait_image_decode(const void *bytes, size_t size, size_t room, gait_image *image,
                       gait_error *error)
{
    int width, height, channels;
    if (size == 0 || size > INT_MAX ||
        !stbi_info_from_memory(bytes, (int)size, &width, &height, &channels) || width == 0 ||
        height == 0) {
        return fail_to_decode(error);
    }
    /* A BMP that is stored top row first reports a negative height. */
    int64_t rows = height < 0 ? -(int64_t)height : height;
    if (width < 0 || width > GAIT_IMAGE_MAX_SIDE || rows > GAIT_IMAGE_MAX_SIDE) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "is %d by %d pixels, and the limit is %d a side",
                         width, height, GAIT_IMAGE_MAX_SIDE);
    }
    if ((size_t)width * (size_t)rows * 4 > room) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "would pass the limit of memory for textures");
    }
    errno = 0;
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (!pixels && errno == ENOMEM) return gait_fail_memory(error);
    if (!pixels) return fail_to_decode(error);
    *image = (gait_image){(uint32_t)width, (uint32_t)height, pixels};
    return true;
}

void gait_image_free(gait_image *image)
{
    stbi_image_free(image->pixels);
    *image = (gait_image){0};
}

float gait_srgb_from_linear(float value)
{
    return value < 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}
