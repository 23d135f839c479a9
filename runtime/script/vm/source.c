#include "script/vm/source.h"

static void add_utf8(gait_text *text, uint32_t code)
{
    static const unsigned char LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    unsigned char bytes[4];
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6) bytes[i] = 0x80 | (code & 0x3f);
    bytes[0] = (unsigned char)(LEADS[size] | code);
    gait_text_add(text, bytes, size);
}

static uint32_t read_unit(const unsigned char *bytes, size_t width, bool is_big_endian)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++) unit = unit << 8 | bytes[is_big_endian ? i : width - 1 - i];
    return unit;
}

/* UTF-16 or UTF-32, in either byte order. */
static void add_wide_text(const unsigned char *bytes, size_t size, gait_text *text)
{
    bool is_big_endian = bytes[0] == 0 || bytes[0] == 0xfe;
    size_t high = is_big_endian ? 0 : 2;
    size_t width = size >= 4 && bytes[high] == 0 && bytes[high + 1] == 0 ? 4 : 2;
    for (size_t at = 0; at + width <= size; at += width) {
        uint32_t code = read_unit(bytes + at, width, is_big_endian);
        if (at == 0 && code == 0xfeff) continue;
        uint32_t low =
            at + 2 * width <= size ? read_unit(bytes + at + width, width, is_big_endian) : 0;
        if (code >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
            at += width;
        }
        add_utf8(text, code <= 0x10ffff ? code : 0xfffd);
    }
}

void gait_source_decode(const char *bytes, size_t size, gait_text *text)
{
    gait_text_add(text, "", 0);
    if (size == 0) return;
    if (gait_is_wide_text(bytes, size)) {
        add_wide_text((const unsigned char *)bytes, size, text);
        return;
    }
    size_t mark = gait_bom_size(bytes, size);
    gait_text_add(text, bytes + mark, size - mark);
}
