#include "base/text/encoding.h"

#include "base/system/system.h"
#include <string.h>

typedef struct gait_encoding {
    const char *mark;
    size_t mark_size;
    gait_wide_encoding wide; /* all zero for UTF-8 */
} gait_encoding;

/* The first whose mark fits. That of little-endian UTF-32 starts with that of UTF-16. */
static const gait_encoding ENCODINGS[] = {
    {"\xff\xfe\0\0", 4, {4, false}}, {"\0\0\xfe\xff", 4, {4, true}}, {"\xff\xfe", 2, {2, false}},
    {"\xfe\xff", 2, {2, true}},      {"\xef\xbb\xbf", 3, {0}},       {"", 0, {0}},
};

static const gait_encoding *encoding_of(const char *bytes, size_t size)
{
    const gait_encoding *encoding = ENCODINGS;
    while (encoding->mark_size > 0 && (size < encoding->mark_size ||
                                       memcmp(bytes, encoding->mark, encoding->mark_size) != 0)) {
        encoding++;
    }
    return encoding;
}

static void convert(gait_decoder *decoder, gait_text *text, size_t start, size_t mark)
{
    gait_text piece = {0};
    gait_text_add(&piece, decoder->carried, decoder->carried_size);
    gait_text_add(&piece, text->bytes + start + mark, text->size - start - mark);
    text->size = start;
    text->failed |= piece.failed;
    if (!text->failed) {
        size_t used = gait_utf8_from_wide(decoder->encoding->wide, piece.bytes, piece.size, text);
        decoder->carried_size = piece.size - used;
        memcpy(decoder->carried, piece.bytes + used, decoder->carried_size);
    }
    gait_text_free(&piece);
}

void gait_text_decode_in_place(gait_decoder *decoder, gait_text *text, size_t start)
{
    if (!gait_text_reserve(text, 0)) return;
    size_t mark = 0;
    if (!decoder->encoding) {
        decoder->encoding = encoding_of(text->bytes + start, text->size - start);
        mark = decoder->encoding->mark_size;
    }
    if (decoder->encoding->wide.unit_size > 0) {
        convert(decoder, text, start, mark);
    } else if (mark > 0) {
        text->size -= mark;
        memmove(text->bytes + start, text->bytes + start + mark, text->size - start);
    }
    text->bytes[text->size] = '\0';
}

void gait_text_decode(const char *bytes, size_t size, gait_text *text)
{
    size_t start = text->size;
    gait_text_add(text, bytes, size);
    gait_text_decode_in_place(&(gait_decoder){0}, text, start);
}

bool gait_text_check_zeros(const char *path, uint32_t line, const char *bytes, size_t size,
                           gait_error *error)
{
    const char *zero = size > 0 ? memchr(bytes, '\0', size) : NULL;
    if (!zero) return true;
    for (const char *at = bytes; at < zero; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return gait_fail(error, GAIT_ERROR_FILE,
                     "%s:%u: holds a zero byte, so it is damaged, or is UTF-16 or UTF-32 with no "
                     "byte-order mark; save it as UTF-8",
                     path, (unsigned)line);
}

static bool encode(const gait_encoding *encoding, const gait_text *text, gait_text *bytes)
{
    gait_text_add(bytes, encoding->mark, encoding->mark_size);
    if (encoding->wide.unit_size > 0 && text->size > 0) {
        return gait_wide_from_utf8(encoding->wide, text->bytes, text->size, bytes);
    }
    gait_text_add(bytes, text->bytes, text->size);
    return true;
}

bool gait_text_encode_edit(const char *path, const char *old, size_t old_size,
                           const gait_text *text, gait_text *bytes, gait_error *error)
{
    const gait_encoding *encoding = encoding_of(old, old_size);
    gait_text decoded = {0}, again = {0};
    gait_text_decode(old, old_size, &decoded);
    bool lossless = encode(encoding, &decoded, &again) && again.size == old_size &&
                    (old_size == 0 || memcmp(again.bytes, old, old_size) == 0);
    bool encoded = encode(encoding, text, bytes);
    bool lacked_memory = decoded.failed || again.failed || text->failed || bytes->failed;
    gait_text_free(&decoded);
    gait_text_free(&again);

    if (lacked_memory) return gait_fail_memory(error);
    return (lossless && encoded) ||
           gait_fail(error, GAIT_ERROR_FILE,
                     "%s: %s is not valid UTF-%d, so it was left alone; save it as UTF-8 first",
                     path, lossless ? "what was to be added to it" : "some of it",
                     8 * (int)encoding->wide.unit_size);
}
