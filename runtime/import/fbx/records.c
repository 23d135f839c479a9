#include "import/fbx/records.h"

#include "base/memory/bytes.h"
#include "base/text/scan.h"
#include <stb_image.h>
#include <stdlib.h>

enum { MAX_ARRAY = 50000000, MOST_ZLIB_GAIN = 1032 };

void gait_fbx_tree_free(gait_fbx_tree *tree)
{
    gait_array_free(NULL, &tree->records);
    gait_array_free(NULL, &tree->values);
}

bool gait_fbx_open_record(gait_fbx_tree *tree, gait_fbx_span name, uint32_t line)
{
    gait_fbx_record record = {name, (uint32_t)tree->values.count, .line = line};
    return gait_array_push(NULL, &tree->records, record) || gait_refuse_memory(tree->importer);
}

bool gait_fbx_add_value(gait_fbx_tree *tree, gait_fbx_value value)
{
    tree->records.items[tree->records.count - 1].value_count++;
    return gait_array_push(NULL, &tree->values, value) || gait_refuse_memory(tree->importer);
}

void gait_fbx_close_record(gait_fbx_tree *tree, size_t index)
{
    tree->records.items[index].descendants = (uint32_t)(tree->records.count - index - 1);
}

size_t gait_fbx_number_size(char type)
{
    switch (gait_lower(type)) {
    case 'b':
    case 'c':
    case 'z': return 1;
    case 'y': return 2;
    case 'i':
    case 'f': return 4;
    case 'l':
    case 'd': return 8;
    default: return 0;
    }
}

static gait_fbx_value real_number(double number)
{
    return (gait_fbx_value){.whole = fabs(number) < 9e18 ? (int64_t)number : 0, .number = number};
}

gait_fbx_value gait_fbx_binary_number(char type, const char *bytes)
{
    uint64_t bits = gait_bytes_get(bytes, gait_fbx_number_size(type));
    int64_t whole = (int64_t)bits;
    switch (gait_lower(type)) {
    case 'f': return real_number((double)gait_float_from_bits((uint32_t)bits));
    case 'd': return real_number(gait_double_from_bits(bits));
    case 'i': whole = (int32_t)bits; break;
    case 'y': whole = (int16_t)bits; break;
    default: break;
    }
    return (gait_fbx_value){.whole = whole, .number = (double)whole};
}

bool gait_fbx_text_number(gait_fbx_span word, gait_fbx_value *value)
{
    char text[64], *end = text;
    double number;
    if (word.size >= sizeof text) return false;
    memcpy(text, word.bytes, word.size);
    text[word.size] = '\0';
    if (!gait_scan_number_word(&end, &number)) return false;
    *value = real_number(number);

    /* An id may have more digits than a double holds. */
    uint64_t whole = strtoull(text, &end, 10);
    if (*end == '\0') value->whole = (int64_t)whole;
    return true;
}

const gait_fbx_record *gait_fbx_next(const gait_fbx_record *record, const gait_fbx_record *child)
{
    if (!record) return NULL;
    const gait_fbx_record *next = child ? child + child->descendants + 1 : record + 1;
    return next <= record + record->descendants ? next : NULL;
}

const gait_fbx_record *gait_fbx_child(const gait_fbx_record *record, const char *name)
{
    const gait_fbx_record *child = gait_fbx_next(record, NULL);
    while (child && !gait_fbx_span_is(child->name, name)) child = gait_fbx_next(record, child);
    return child;
}

gait_fbx_value gait_fbx_value_at(const gait_fbx_tree *tree, const gait_fbx_record *record,
                                 uint32_t index)
{
    if (!record || index >= record->value_count) return (gait_fbx_value){.span = {"", 0}};
    return tree->values.items[record->first_value + index];
}

static bool unpack_text(gait_fbx_span text, gait_fbx_numbers *numbers)
{
    size_t count = 0;
    for (const char *at = text.bytes, *end = at + text.size; at < end; at++) {
        const char *start = at;
        while (at < end && *at != ',' && !gait_ends_word(*at)) at++;
        gait_fbx_span word = {start, (size_t)(at - start)};
        if (word.size == 0) continue;
        gait_fbx_value value;
        if (count == numbers->count || !gait_fbx_text_number(word, &value)) return false;
        numbers->items[count++] = value.number;
    }
    return count == numbers->count;
}

/* The items are put at the start of their own room, and widened from the last. */
static bool unpack_binary(gait_fbx_value array, gait_fbx_numbers *numbers)
{
    size_t width = gait_fbx_number_size(array.item_type), size = width * numbers->count;
    char *packed = (char *)numbers->items;
    if (array.kind == GAIT_FBX_RAW_ARRAY) {
        if (array.span.size != size) return false;
        memcpy(packed, array.span.bytes, size);
    } else if (stbi_zlib_decode_buffer(packed, (int)size, array.span.bytes, (int)array.span.size) !=
               (int)size) {
        return false;
    }
    for (size_t i = numbers->count; i-- > 0;) {
        numbers->items[i] = gait_fbx_binary_number(array.item_type, packed + i * width).number;
    }
    return true;
}

bool gait_fbx_unpack(const gait_fbx_tree *tree, const gait_fbx_record *record, const char *name,
                     gait_pool *pool, gait_fbx_numbers *numbers)
{
    const gait_fbx_record *child = gait_fbx_child(record, name);
    gait_fbx_value array = gait_fbx_value_at(tree, child, 0);
    *numbers = (gait_fbx_numbers){0};
    if (array.kind < GAIT_FBX_TEXT_ARRAY || array.whole == 0) return true;

    gait_file_place place = gait_at_line(tree->importer, child->line);
    bool good = array.whole > 0 && (uint64_t)array.whole / MOST_ZLIB_GAIN <= array.span.size;
    if (good && array.whole > MAX_ARRAY) {
        return gait_refuse_size(tree->importer, place, "%s is limited to %d numbers", name,
                                MAX_ARRAY);
    }
    if (good) {
        numbers->count = (size_t)array.whole;
        numbers->items = gait_pool_take(pool, numbers->count * sizeof *numbers->items);
        if (!numbers->items) return gait_refuse_memory(tree->importer);
        good = array.kind == GAIT_FBX_TEXT_ARRAY ? unpack_text(array.span, numbers)
                                                 : unpack_binary(array, numbers);
    }
    return good ||
           gait_refuse(tree->importer, place,
                       "the %s of object %lld does not hold the %lld numbers that it promises",
                       name, (long long)gait_fbx_value_at(tree, record, 0).whole,
                       (long long)array.whole);
}
