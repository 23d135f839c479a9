#include "import/fbx/ascii.h"

#include "base/text/encoding.h"
#include "base/text/scan.h"

typedef struct {
    gait_fbx_tree *tree;
    const char *at, *end;
    uint32_t line;
} ascii_parser;

static void advance_to(ascii_parser *p, const char *to)
{
    for (; p->at < to; p->at++) p->line += *p->at == '\n' || (*p->at == '\r' && p->at[1] != '\n');
}

/* Passes spaces, commas and comments. False at the end of the file. */
static bool skip_blanks(ascii_parser *p)
{
    while (p->at < p->end && (gait_ends_word(*p->at) || *p->at == ',' || *p->at == ';')) {
        advance_to(p, p->at + (*p->at == ';' ? strcspn(p->at, "\r\n") : 1));
    }
    return p->at < p->end;
}

static gait_fbx_span word_ahead(const ascii_parser *p)
{
    const char *end = p->at;
    while (!gait_ends_word(*end) && !strchr(",;:{}\"", *end)) end++;
    return (gait_fbx_span){p->at, (size_t)(end - p->at)};
}

/* Where the colon is, if a record's name comes next. */
static const char *colon_ahead(const ascii_parser *p)
{
    const char *after = p->at + word_ahead(p).size;
    after += strspn(after, " \t");
    return *after == ':' ? after : NULL;
}

static bool refuse_cut(ascii_parser *p, const char *inside)
{
    advance_to(p, p->end);
    return gait_refuse(p->tree->importer, gait_at_line(p->tree->importer, p->line),
                       "is cut short: it ends inside %s", inside);
}

/* Takes what lies before the next `last`, and passes that too. */
static bool take_until(ascii_parser *p, char last, gait_fbx_span *span)
{
    const char *found = memchr(p->at, last, (size_t)(p->end - p->at));
    if (!found) return false;
    *span = (gait_fbx_span){p->at, (size_t)(found - p->at)};
    advance_to(p, found + 1);
    return true;
}

/* An array is written as: *3 { a: 1,2,3 } */
static bool parse_array(ascii_parser *p, gait_fbx_value *value)
{
    p->at++;
    (void)gait_fbx_text_number(word_ahead(p), value);
    value->kind = GAIT_FBX_TEXT_ARRAY;
    if (!take_until(p, '}', &value->span)) return refuse_cut(p, "an array");
    const char *colon = memchr(value->span.bytes, ':', value->span.size), *end = p->at - 1;
    value->span =
        colon ? (gait_fbx_span){colon + 1, (size_t)(end - colon - 1)} : (gait_fbx_span){end, 0};
    return true;
}

static bool parse_values(ascii_parser *p)
{
    while (skip_blanks(p) && *p->at != '{' && *p->at != '}' && !colon_ahead(p)) {
        gait_fbx_value value = {.kind = GAIT_FBX_STRING, .span = word_ahead(p)};
        if (*p->at == '"') {
            p->at++;
            if (!take_until(p, '"', &value.span)) return refuse_cut(p, "a string");
        } else if (*p->at == '*') {
            if (!parse_array(p, &value)) return false;
        } else {
            p->at += value.span.size;
            (void)gait_fbx_text_number(value.span, &value);
        }
        if (!gait_fbx_add_value(p->tree, value)) return false;
    }
    return true;
}

static bool parse_records(ascii_parser *p, int depth)
{
    gait_importer *importer = p->tree->importer;
    while (skip_blanks(p)) {
        if (*p->at == '}' && depth > 0) {
            p->at++;
            return true;
        }
        const char *colon = colon_ahead(p);
        if (!colon && p->at + word_ahead(p).size == p->end) break;
        if (!colon || depth == GAIT_FBX_MAX_DEPTH) {
            return gait_refuse(
                importer, gait_at_line(importer, p->line), "%s",
                colon ? "its records nest too deeply"
                      : "is not FBX from here on: a name and a colon should come next");
        }
        size_t index = p->tree->records.count;
        if (!gait_fbx_open_record(p->tree, word_ahead(p), p->line)) return false;
        p->at = colon + 1;
        if (!parse_values(p)) return false;
        if (*p->at == '{') {
            p->at++;
            if (!parse_records(p, depth + 1)) return false;
        }
        gait_fbx_close_record(p->tree, index);
    }
    return depth == 0 || refuse_cut(p, "a block");
}

bool gait_fbx_parse_ascii(gait_fbx_tree *tree, gait_fbx_span file)
{
    size_t size = file.size;
    while (size > 0 && gait_ends_word(file.bytes[size - 1]))
        size--; /* it may be padded with zeros */
    return gait_text_check_zeros(gait_importer_path(tree->importer), 1, file.bytes, size,
                                 gait_importer_error(tree->importer)) &&
           parse_records(&(ascii_parser){tree, file.bytes, file.bytes + file.size, 1}, 0);
}
