#include "base/text/text.h"

#include "base/memory/array.h"
#include "base/text/scan.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool gait_text_reserve(gait_text *text, size_t more)
{
    size_t wanted = text->size + more + 1;
    if (!text->failed && wanted > text->capacity) {
        text->failed = !gait_array_grow(NULL, &text->bytes, &text->capacity, wanted, 1);
    }
    return !text->failed;
}

void gait_text_add(gait_text *text, const void *bytes, size_t size)
{
    if (!gait_text_reserve(text, size)) return;
    if (size > 0) memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

void gait_text_format(gait_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size < 0) text->failed = true;
    if (size < 0 || !gait_text_reserve(text, (size_t)size)) return;

    va_start(arguments, format);
    vsnprintf(text->bytes + text->size, (size_t)size + 1, format, arguments);
    va_end(arguments);
    text->size += (size_t)size;
}

void gait_text_splice(gait_text *text, size_t start, size_t end, const gait_text *piece)
{
    text->failed |= piece->failed;
    if (!gait_text_reserve(text, piece->size)) return;
    memmove(text->bytes + start + piece->size, text->bytes + end, text->size - end);
    if (piece->size > 0) memcpy(text->bytes + start, piece->bytes, piece->size);
    text->size = text->size - (end - start) + piece->size;
    text->bytes[text->size] = '\0';
}

void gait_text_free(gait_text *text)
{
    gait_free(NULL, text->bytes, text->capacity);
    *text = (gait_text){0};
}

/* The size of the harmless character that `bytes` starts with, or 0 if it starts with none. */
static size_t printable_size(const unsigned char *bytes, size_t left)
{
    unsigned first = bytes[0];
    if (first < 0x80) return (first >= ' ' && first != 0x7f) || first == '\n' || first == '\t';

    size_t size = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
    if (first < 0xc2 || first > 0xf4 || size > left) return 0;
    uint32_t code = first & (0x7fu >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    static const uint32_t LEAST[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    bool turns_direction = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code >= LEAST[size] && code <= 0x10ffff && !is_surrogate && !turns_direction ? size : 0;
}

void gait_text_add_printable(gait_text *text, const char *bytes, size_t size)
{
    gait_text_add(text, "", 0);
    for (size_t at = 0; at < size;) {
        size_t good = printable_size((const unsigned char *)bytes + at, size - at);
        if (good > 0) {
            gait_text_add(text, bytes + at, good);
            at += good;
        } else {
            gait_text_format(text, "\\x%02x", (unsigned char)bytes[at++]);
        }
    }
}

void gait_copy_cut(char *to, size_t capacity, const char *from)
{
    size_t size = strlen(from);
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && (from[size] & 0xc0) == 0x80) size--;
    }
    memmove(to, from, size);
    to[size] = '\0';
}

bool gait_ends_with(const char *string, const char *ending)
{
    size_t size = strlen(string), ending_size = strlen(ending);
    return ending_size <= size && gait_starts_with(string + size - ending_size, ending);
}

enum { LONGEST_NAME = 48 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_size = strlen(a), b_size = strlen(b);
    if (a_size > LONGEST_NAME || b_size > LONGEST_NAME) return SIZE_MAX;
    size_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t changed = edits[i - 1][j - 1] + (gait_lower(a[i - 1]) != gait_lower(b[j - 1]));
            edits[i][j] = least(changed, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_size][b_size];
}

const char *gait_closest_name(const char *word, const char *const *names, size_t count)
{
    const char *closest = NULL;
    size_t fewest = (strlen(word) + 1) / 3 + 1;
    for (size_t i = 0; i < count; i++) {
        size_t edits = edit_distance(word, names[i]);
        if (edits < fewest) {
            fewest = edits;
            closest = names[i];
        }
    }
    return closest;
}
