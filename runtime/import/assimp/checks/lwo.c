/* A LightWave object is a list of chunks. Polygons count from the start of their layer's points. */
#include "import/assimp/checks/checks.h"

typedef struct {
    const uint8_t *bytes;
    size_t at, end;
} lwo_cursor;

/* Big-endian, and zero past the end. */
static uint32_t take(lwo_cursor *c, size_t size)
{
    uint32_t number = 0;
    for (; size > 0; size--, c->at++) number = number << 8 | (c->at < c->end ? c->bytes[c->at] : 0);
    return number;
}

static bool check_polygons(gait_importer *importer, lwo_cursor c, bool is_old, size_t points)
{
    if (!is_old) take(&c, 4); /* their type */
    while (c.at < c.end) {
        for (uint32_t corners = take(&c, 2) & 0x3ff; corners > 0; corners--) {
            uint32_t index = take(&c, 2);
            if (!is_old && index >= 0xff00) index = (index & 0xff) << 16 | take(&c, 2);
            if (index < points) continue;
            return gait_refuse(importer, gait_whole_file(importer),
                               "at byte %zu, a polygon names point %u of %zu", c.at,
                               (unsigned)index + 1, points);
        }
        if (is_old && take(&c, 2) >= 0x8000) take(&c, 2); /* its surface, and a count of details */
    }
    return true;
}

bool gait_check_lwo(gait_importer *importer, const gait_text *file)
{
    if (file->size < 12 || memcmp(file->bytes, "FORM", 4) != 0) return true;
    lwo_cursor c = {(const uint8_t *)file->bytes, 4, file->size};
    if (take(&c, 4) > file->size - 8) {
        return gait_refuse(importer, gait_whole_file(importer), "is cut short at byte %zu",
                           file->size);
    }
    bool is_old = memcmp(file->bytes + 8, "LWOB", 4) == 0;
    size_t points = 0;
    for (c.at = 12; c.at + 8 <= c.end;) {
        const char *name = file->bytes + c.at;
        c.at += 4;
        size_t size = take(&c, 4);
        if (size > c.end - c.at) break; /* assimp refuses that */
        if (memcmp(name, "LAYR", 4) == 0) points = 0;
        if (memcmp(name, "PNTS", 4) == 0) points += size / 12;
        if (memcmp(name, "POLS", 4) == 0 &&
            !check_polygons(importer, (lwo_cursor){c.bytes, c.at, c.at + size}, is_old, points)) {
            return false;
        }
        c.at += size + size % 2;
    }
    return true;
}
