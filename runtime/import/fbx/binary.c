#include "import/fbx/binary.h"

#include "base/memory/bytes.h"

static const char MAGIC[] = "Kaydara FBX Binary";

enum { BYTE_ORDER_AT = 22, VERSION_AT = 23, HEADER_SIZE = 27, FIRST_WITH_LONG_OFFSETS = 7500 };

typedef struct {
    gait_fbx_tree *tree;
    gait_fbx_span file;
    size_t at, offset_size;
} binary_parser;

bool gait_fbx_is_binary(gait_fbx_span file)
{
    return file.size >= strlen(MAGIC) && memcmp(file.bytes, MAGIC, strlen(MAGIC)) == 0;
}

int64_t gait_fbx_binary_version(gait_fbx_span file)
{
    if (file.size < HEADER_SIZE || file.bytes[BYTE_ORDER_AT] != 0) return 0;
    return gait_fbx_binary_number('I', file.bytes + VERSION_AT).whole;
}

static bool refuse_cut(const binary_parser *p)
{
    return gait_refuse(p->tree->importer, gait_whole_file(p->tree->importer),
                       "is cut short at byte %zu", p->file.size);
}

static bool refuse_at(const binary_parser *p, size_t at, const char *cause)
{
    return gait_refuse(p->tree->importer, gait_whole_file(p->tree->importer),
                       "is damaged at byte %zu: %s", at, cause);
}

static bool take(binary_parser *p, uint64_t size, gait_fbx_span *span)
{
    if (size > p->file.size - p->at) return refuse_cut(p);
    *span = (gait_fbx_span){p->file.bytes + p->at, (size_t)size};
    p->at += span->size;
    return true;
}

static bool take_unsigned(binary_parser *p, size_t size, uint64_t *number)
{
    gait_fbx_span span;
    if (!take(p, size, &span)) return false;
    *number = gait_bytes_get(span.bytes, size);
    return true;
}

static bool parse_value(binary_parser *p)
{
    gait_fbx_span letter;
    if (!take(p, 1, &letter)) return false;
    char type = *letter.bytes;
    gait_fbx_value value = {.kind = GAIT_FBX_STRING, .item_type = type};
    uint64_t count, encoding, size;
    if (type == 'S' || type == 'R') {
        if (!take_unsigned(p, 4, &size) || !take(p, size, &value.span)) return false;
    } else if (gait_fbx_number_size(type) == 0) {
        return refuse_at(p, p->at - 1, "a value is of no known type");
    } else if (type < 'a') {
        if (!take(p, gait_fbx_number_size(type), &value.span)) return false;
        value = gait_fbx_binary_number(type, value.span.bytes);
    } else {
        if (!take_unsigned(p, 4, &count) || !take_unsigned(p, 4, &encoding) ||
            !take_unsigned(p, 4, &size) || !take(p, size, &value.span)) {
            return false;
        }
        value.kind = encoding == 0 ? GAIT_FBX_RAW_ARRAY : GAIT_FBX_ZLIB_ARRAY;
        value.whole = (int64_t)count;
    }
    return gait_fbx_add_value(p->tree, value);
}

/* A list of records runs to `limit`, or to a record with neither an end nor a name. */
static bool parse_records(binary_parser *p, uint64_t limit, int depth)
{
    while (p->at < limit) {
        size_t start = p->at, index = p->tree->records.count;
        uint64_t end, count, values_size, name_size;
        gait_fbx_span name;
        if (!take_unsigned(p, p->offset_size, &end) || !take_unsigned(p, p->offset_size, &count) ||
            !take_unsigned(p, p->offset_size, &values_size) || !take_unsigned(p, 1, &name_size)) {
            return false;
        }
        if (end == 0 && name_size == 0) return true;
        if (depth == GAIT_FBX_MAX_DEPTH) return refuse_at(p, start, "records nest too deeply");
        if (end > limit) {
            return depth == 0 ? refuse_cut(p) : refuse_at(p, start, "a record overruns its parent");
        }
        if (!take(p, name_size, &name) || !gait_fbx_open_record(p->tree, name, 0)) return false;
        for (; count > 0; count--) {
            if (!parse_value(p)) return false;
        }
        if (end != 0) { /* Maya may leave it 0 where there are no children */
            if (p->at > end) return refuse_at(p, start, "a record's values overrun it");
            if (!parse_records(p, end, depth + 1)) return false;
            p->at = (size_t)end;
        }
        gait_fbx_close_record(p->tree, index);
    }
    return true;
}

bool gait_fbx_parse_binary(gait_fbx_tree *tree, gait_fbx_span file)
{
    bool has_long_offsets = gait_fbx_binary_version(file) >= FIRST_WITH_LONG_OFFSETS;
    binary_parser p = {tree, file, HEADER_SIZE, has_long_offsets ? 8 : 4};
    if (file.size < HEADER_SIZE) return refuse_cut(&p);
    if (file.bytes[BYTE_ORDER_AT] != 0) {
        return gait_refuse(tree->importer, gait_whole_file(tree->importer),
                           "is a big-endian FBX, which Gait does not read; export it again");
    }
    return parse_records(&p, file.size, 0);
}
