#include "import/brush/textures/paletted.h"

#include "base/error.h"
#include "base/memory/bytes.h"
#include "import/common/image.h"

/* Sizes and places, in bytes. */
enum { WAD_HEADER = 12, ENTRY = 32, ENTRY_TYPE = 12, ENTRY_COMPRESSION = 13, ENTRY_NAME = 16 };
enum { MIP_HEADER = 40, MIP_SIZE = 16, MIP_OFFSETS = 24, WAL_HEADER = 100, WAL_SIZE = 32 };

enum { TYPE_PALETTE = '@', TYPE_QUAKE_TEXTURE = 'D', TYPE_HALF_LIFE_TEXTURE = 'C' };
enum { CLEAR_INDEX = 255 };

static uint64_t word_at(const gait_text *file, uint64_t offset)
{
    return gait_bytes_get(file->bytes + offset, 4);
}

static bool holds(const gait_text *file, uint64_t offset, uint64_t size)
{
    return offset + size <= file->size;
}

static const uint8_t *bytes_at(const gait_text *file, uint64_t offset)
{
    return (const uint8_t *)file->bytes + offset;
}

static bool fail_past_end(gait_error *error, uint64_t offset)
{
    return gait_fail(error, GAIT_ERROR_FILE, "starts at byte %u and runs past the end of the file",
                     (unsigned)offset);
}

bool gait_is_wad(const gait_text *file)
{
    return file->size >= 4 &&
           (memcmp(file->bytes, "WAD2", 4) == 0 || memcmp(file->bytes, "WAD3", 4) == 0);
}

bool gait_wad_open(gait_wad *wad, const gait_text *file, gait_error *error)
{
    if (!gait_is_wad(file)) {
        return gait_fail(error, GAIT_ERROR_FILE, "is not a WAD of Quake or Half-Life");
    }
    if (file->size < WAD_HEADER || !holds(file, word_at(file, 8), word_at(file, 4) * ENTRY)) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "is cut short: its list of textures lies past its end, at byte %zu",
                         file->size);
    }
    *wad = (gait_wad){file, (size_t)word_at(file, 8), (size_t)word_at(file, 4),
                      .has_palettes = file->bytes[3] == '3'};
    for (size_t i = 0, entry = wad->directory; i < wad->count; i++, entry += ENTRY) {
        if (file->bytes[entry + ENTRY_TYPE] == TYPE_PALETTE &&
            holds(file, word_at(file, entry), GAIT_PALETTE_BYTES)) {
            wad->palette = bytes_at(file, word_at(file, entry));
        }
    }
    return true;
}

bool gait_wad_name(const gait_wad *wad, size_t index, char name[GAIT_WAD_NAME_BYTES + 1])
{
    const char *entry = wad->file->bytes + wad->directory + index * ENTRY;
    memcpy(name, entry + ENTRY_NAME, GAIT_WAD_NAME_BYTES);
    name[GAIT_WAD_NAME_BYTES] = '\0';
    return entry[ENTRY_TYPE] == TYPE_QUAKE_TEXTURE || entry[ENTRY_TYPE] == TYPE_HALF_LIFE_TEXTURE;
}

/* A clear pixel takes the colour of the last solid one, or its own would tint the hole's edge. */
static void expand(gait_image *image, const uint8_t *indices, const uint8_t *palette, bool masked)
{
    const uint8_t *color = palette;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        bool clear = masked && indices[i] == CLEAR_INDEX;
        if (!clear) color = palette + 3 * (size_t)indices[i];
        memcpy(image->pixels + 4 * i, color, 3);
        image->pixels[4 * i + 3] = clear ? 0 : 255;
    }
}

bool gait_wad_decode(const gait_wad *wad, size_t index, const uint8_t *palette, size_t room,
                     gait_image *image, gait_error *error)
{
    const gait_text *file = wad->file;
    size_t entry = wad->directory + index * ENTRY;
    uint64_t start = word_at(file, entry);
    if (file->bytes[entry + ENTRY_COMPRESSION] != 0) {
        return gait_fail(error, GAIT_ERROR_FILE, "is compressed, which Gait does not read");
    }
    if (!holds(file, start, MIP_HEADER)) return fail_past_end(error, start);
    uint64_t width = word_at(file, start + MIP_SIZE), height = word_at(file, start + MIP_SIZE + 4);
    if (!gait_image_check_size(width, height, error)) return false;
    uint64_t indices = start + word_at(file, start + MIP_OFFSETS);
    if (indices == start) return gait_fail(error, GAIT_ERROR_FILE, "has no pixels");
    if (!holds(file, indices, width * height)) return fail_past_end(error, start);

    if (wad->palette) palette = wad->palette;
    if (wad->has_palettes && file->bytes[entry + ENTRY_TYPE] == TYPE_HALF_LIFE_TEXTURE) {
        /* After the smallest of the four copies, and two bytes that count its colours. */
        uint64_t own =
            start + word_at(file, start + MIP_OFFSETS + 12) + width / 8 * (height / 8) + 2;
        if (!holds(file, own, GAIT_PALETTE_BYTES)) return fail_past_end(error, start);
        palette = bytes_at(file, own);
    }
    if (!gait_image_allocate(image, (size_t)width, (size_t)height, room, error)) return false;
    expand(image, bytes_at(file, indices), palette, file->bytes[entry + ENTRY_NAME] == '{');
    return true;
}

bool gait_wal_decode(const gait_text *file, const uint8_t *palette, size_t room, gait_image *image,
                     gait_error *error)
{
    if (file->size < WAL_HEADER) return gait_fail(error, GAIT_ERROR_FILE, "is cut short");
    uint64_t width = word_at(file, WAL_SIZE), height = word_at(file, WAL_SIZE + 4);
    uint64_t indices = word_at(file, WAL_SIZE + 8);
    if (!gait_image_check_size(width, height, error)) return false;
    if (!holds(file, indices, width * height))
        return gait_fail(error, GAIT_ERROR_FILE, "is cut short");
    if (!gait_image_allocate(image, (size_t)width, (size_t)height, room, error)) return false;
    expand(image, bytes_at(file, indices), palette, true);
    return true;
}
