#include "import/brush/textures/vtf.h"

#include "base/error.h"
#include "base/memory/bytes.h"
#include "base/memory/memory.h"
#include "import/common/image.h"

/* Places in the header, in bytes. */
enum {
    AT_MINOR_VERSION = 8,
    AT_HEADER_SIZE = 12,
    AT_SIZE = 16,
    AT_FRAMES = 24,
    AT_FORMAT = 52,
    AT_MIP_COUNT = 56,
    AT_THUMBNAIL_SIZE = 61,
    AT_RESOURCE_COUNT = 68,
    AT_RESOURCES = 80,
    SHORTEST_HEADER = 64,
};
enum { RESOURCE_PIXELS = 0x30 };
enum { DXT1 = 13, DXT3 = 14, DXT5 = 15, DXT1_WITH_ALPHA = 20 };

typedef struct {
    uint64_t number;
    size_t bytes;       /* of a pixel, or of a block of four by four */
    int8_t channels[4]; /* where red, green, blue and opacity are; -1 for opaque */
    bool in_blocks;
} vtf_format;

static const vtf_format FORMATS[] = {
    {0, 4, {0, 1, 2, 3}, false},  {1, 4, {3, 2, 1, 0}, false},   {2, 3, {0, 1, 2, -1}, false},
    {3, 3, {2, 1, 0, -1}, false}, {5, 1, {0, 0, 0, -1}, false},  {6, 2, {0, 0, 0, 1}, false},
    {12, 4, {2, 1, 0, 3}, false}, {16, 4, {2, 1, 0, -1}, false}, {DXT1, 8, {0}, true},
    {DXT3, 16, {0}, true},        {DXT5, 16, {0}, true},         {DXT1_WITH_ALPHA, 8, {0}, true},
};

static uint64_t blocks_in(uint64_t width, uint64_t height)
{
    return (width + 3) / 4 * ((height + 3) / 4);
}

static uint64_t bytes_of(const vtf_format *format, uint64_t width, uint64_t height)
{
    width += width == 0;
    height += height == 0;
    return format->bytes * (format->in_blocks ? blocks_in(width, height) : width * height);
}

/* Two colours of 5, 6 and 5 bits, and two more between them. */
static void block_colors(const char *block, bool may_be_clear, uint8_t colors[4][4])
{
    uint64_t ends[] = {gait_bytes_get(block, 2), gait_bytes_get(block + 2, 2)};
    bool has_clear = may_be_clear && ends[0] <= ends[1];
    for (int i = 0; i < 2; i++) {
        colors[i][0] = (uint8_t)((ends[i] >> 11) * 255 / 31);
        colors[i][1] = (uint8_t)((ends[i] >> 5 & 63) * 255 / 63);
        colors[i][2] = (uint8_t)((ends[i] & 31) * 255 / 31);
        colors[i][3] = 255;
    }
    for (int k = 0; k < 4; k++) {
        int a = colors[0][k], b = colors[1][k];
        colors[2][k] = (uint8_t)(has_clear ? (a + b) / 2 : (2 * a + b) / 3);
        colors[3][k] = (uint8_t)(has_clear ? 0 : (a + 2 * b) / 3);
    }
}

static uint8_t dxt5_opacity(const char *block, unsigned pixel)
{
    int a = (uint8_t)block[0], b = (uint8_t)block[1];
    int code = (int)(gait_bytes_get(block + 2, 6) >> (3 * pixel) & 7), steps = a > b ? 7 : 5;
    if (code < 2) return (uint8_t)(code == 0 ? a : b);
    if (code > steps) return code == 6 ? 0 : 255;
    return (uint8_t)(((steps + 1 - code) * a + (code - 1) * b) / steps);
}

static void decode_blocks(const vtf_format *format, const char *block, gait_image *image)
{
    size_t across = (image->width + 3) / 4, count = (size_t)blocks_in(image->width, image->height);
    for (size_t i = 0; i < count; i++, block += format->bytes) {
        const char *color_block = block + format->bytes - 8;
        uint8_t colors[4][4];
        block_colors(color_block, format->bytes == 8, colors);
        uint64_t choices = gait_bytes_get(color_block + 4, 4);
        for (unsigned k = 0; k < 16; k++) {
            size_t x = i % across * 4 + k % 4, y = i / across * 4 + k / 4;
            if (x >= image->width || y >= image->height) continue;
            uint8_t *pixel = image->pixels + 4 * (y * image->width + x);
            memcpy(pixel, colors[choices >> (2 * k) & 3], 4);
            if (format->number == DXT5) pixel[3] = dxt5_opacity(block, k);
            if (format->number == DXT3)
                pixel[3] = (uint8_t)((gait_bytes_get(block, 8) >> (4 * k) & 15) * 17);
        }
    }
}

static void decode_pixels(const vtf_format *format, const char *pixel, gait_image *image)
{
    for (size_t i = 0; i < (size_t)image->width * image->height; i++, pixel += format->bytes) {
        for (size_t k = 0; k < 4; k++) {
            int8_t at = format->channels[k];
            image->pixels[4 * i + k] = at < 0 ? 255 : (uint8_t)pixel[at];
        }
    }
}

/* From version 7.3 a list says where they are; before that they follow a thumbnail in DXT1. */
static uint64_t start_of_pixels(const gait_text *file)
{
    const char *header = file->bytes;
    if (gait_bytes_get(header + AT_MINOR_VERSION, 4) < 3) {
        return gait_bytes_get(header + AT_HEADER_SIZE, 4) +
               8 * blocks_in((uint8_t)header[AT_THUMBNAIL_SIZE],
                             (uint8_t)header[AT_THUMBNAIL_SIZE + 1]);
    }
    for (size_t at = AT_RESOURCES, i = 0; at + 8 <= file->size; at += 8, i++) {
        if (i == gait_bytes_get(header + AT_RESOURCE_COUNT, 4)) break;
        if (gait_bytes_get(header + at, 3) == RESOURCE_PIXELS)
            return gait_bytes_get(header + at + 4, 4);
    }
    return file->size;
}

bool gait_vtf_decode(const gait_text *file, size_t room, gait_image *image, gait_error *error)
{
    const char *header = file->bytes;
    if (file->size < SHORTEST_HEADER || memcmp(header, "VTF", 4) != 0) {
        return gait_fail(error, GAIT_ERROR_FILE, "is not a VTF picture");
    }
    uint64_t number = gait_bytes_get(header + AT_FORMAT, 4);
    const vtf_format *format = NULL;
    for (size_t i = 0; i < GAIT_COUNT(FORMATS); i++) {
        if (FORMATS[i].number == number) format = &FORMATS[i];
    }
    if (!format) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "has pixels of format %u, which Gait does not read", (unsigned)number);
    }
    uint64_t width = gait_bytes_get(header + AT_SIZE, 2);
    uint64_t height = gait_bytes_get(header + AT_SIZE + 2, 2);
    if (!gait_image_check_size(width, height, error)) return false;

    /* The smaller copies come first, each with all its frames. */
    uint64_t start = start_of_pixels(file), frames = gait_bytes_get(header + AT_FRAMES, 2);
    for (unsigned mip = 1; mip < (uint8_t)header[AT_MIP_COUNT] && mip < 16; mip++)
        start += frames * bytes_of(format, width >> mip, height >> mip);
    if (start + bytes_of(format, width, height) > file->size) {
        return gait_fail(error, GAIT_ERROR_FILE, "is cut short");
    }
    if (!gait_image_allocate(image, (size_t)width, (size_t)height, room, error)) return false;
    (format->in_blocks ? decode_blocks : decode_pixels)(format, file->bytes + start, image);
    return true;
}
