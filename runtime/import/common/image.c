#include "import/common/image.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include <errno.h>
#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>

enum { MAX_SIDE = 16384 };

bool gait_image_check_size(uint64_t width, uint64_t height, gait_error *error)
{
    return (width > 0 && width <= MAX_SIDE && height > 0 && height <= MAX_SIDE) ||
           gait_fail(error, GAIT_ERROR_LIMIT, "is %u by %u pixels, and a side must be from 1 to %d",
                     (unsigned)width, (unsigned)height, MAX_SIDE);
}

static bool check_room(size_t width, size_t height, size_t room, gait_error *error)
{
    return width * height * 4 <= room ||
           gait_fail(error, GAIT_ERROR_LIMIT, "would pass the limit of memory for textures");
}

bool gait_image_allocate(gait_image *image, size_t width, size_t height, size_t room,
                         gait_error *error)
{
    if (!check_room(width, height, room, error)) return false;
    *image = (gait_image){(uint32_t)width, (uint32_t)height, malloc(width * height * 4)};
    return image->pixels || gait_fail_memory(error);
}

static bool has_mark(const void *bytes, size_t size, size_t at, const char *mark)
{
    return size >= at + strlen(mark) && memcmp((const char *)bytes + at, mark, strlen(mark)) == 0;
}

static bool fail_to_decode(const void *bytes, size_t size, gait_error *error)
{
    static const struct {
        const char *name, *mark;
        size_t at;
    } UNREAD[] = {{"KTX2", "KTX 20", 1},
                  {"AVIF", "ftypavif", 4},
                  {"DDS", "DDS ", 0},
                  {"TIFF", "II*", 0},
                  {"OpenEXR", "v/1\1", 0}};
    for (size_t i = 0; i < GAIT_COUNT(UNREAD); i++) {
        if (!has_mark(bytes, size, UNREAD[i].at, UNREAD[i].mark)) continue;
        return gait_fail(error, GAIT_ERROR_FILE,
                         "is %s, which Gait does not read; save it as PNG, JPEG or WebP",
                         UNREAD[i].name);
    }
    return gait_fail(error, GAIT_ERROR_FILE,
                     "cannot be read as a PNG, JPEG, WebP, TGA, BMP or GIF picture");
}

static uint8_t *decode_webp(const void *bytes, size_t size, int width, int height)
{
    size_t length = (size_t)width * (size_t)height * 4;
    uint8_t *pixels = malloc(length);
    if (!pixels) errno = ENOMEM;
    if (pixels && WebPDecodeRGBAInto(bytes, size, pixels, length, width * 4)) return pixels;
    free(pixels);
    return NULL;
}

bool gait_image_decode(const void *bytes, size_t size, size_t room, gait_image *image,
                       gait_error *error)
{
    int width, height, channels;
    bool is_webp = has_mark(bytes, size, 0, "RIFF") && has_mark(bytes, size, 8, "WEBP");
    if (size == 0 || size > INT_MAX ||
        !(is_webp ? WebPGetInfo(bytes, size, &width, &height)
                  : stbi_info_from_memory(bytes, (int)size, &width, &height, &channels)) ||
        width == 0 || height == 0) {
        return fail_to_decode(bytes, size, error);
    }
    /* A BMP that is stored top row first reports a negative height. */
    int64_t rows = height < 0 ? -(int64_t)height : height;
    if (!gait_image_check_size((uint32_t)width, (uint64_t)rows, error) ||
        !check_room((size_t)width, (size_t)rows, room, error))
        return false;
    errno = 0;
    uint8_t *pixels = is_webp
                          ? decode_webp(bytes, size, width, height)
                          : stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (!pixels && errno == ENOMEM) return gait_fail_memory(error);
    if (!pixels) return fail_to_decode(bytes, size, error);
    *image = (gait_image){(uint32_t)width, (uint32_t)height, pixels};
    return true;
}
