#include "import/text/lines.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "base/text/scan.h"

/* The hash is taken block by block, so the block's size can never change. */
enum { BLOCK_BYTES = 1 << 16, MAX_LINE_BYTES = 1 << 24 };
static const uint64_t MAX_FILE_BYTES = (uint64_t)8 << 30;

bool gait_lines_open(gait_lines *lines, gait_builder *builder, const char *path)
{
    *lines = (gait_lines){.builder = builder, .place.path = path};
    lines->file = gait_file_open_regular(path, MAX_FILE_BYTES, &lines->file_size, builder->error);
    return lines->file && (gait_array_reserve(NULL, &lines->buffer, BLOCK_BYTES + 1) ||
                           gait_refuse_memory(builder));
}

void gait_lines_close(gait_lines *lines)
{
    if (lines->file) fclose(lines->file);
    lines->file = NULL;
    gait_array_free(NULL, &lines->buffer);
}

static gait_place upcoming_place(const gait_lines *lines)
{
    return (gait_place){lines->place.path, lines->lines_read + 1};
}

/* A carriage return ends a line, unless a line feed follows to do that. */
static void convert_returns(char *block, size_t size, FILE *file)
{
    char *end = block + size;
    for (char *at = block; (at = memchr(at, '\r', (size_t)(end - at))); at++) {
        int following = at + 1 < end ? at[1] : ungetc(getc(file), file);
        *at = following == '\n' ? ' ' : '\n';
    }
}

static bool check_is_text(gait_lines *lines, const char *block, size_t size)
{
    if (lines->bytes_read == 0 && gait_is_wide_text(block, size)) {
        return gait_refuse(lines->builder, upcoming_place(lines),
                           "is UTF-16 or UTF-32 text; save it as UTF-8");
    }
    const char *zero = memchr(block, '\0', size);
    if (!zero) return true;
    gait_place place = upcoming_place(lines);
    for (const char *at = block; at < zero; at++) place.line += *at == '\n';
    return gait_refuse(lines->builder, place,
                       "holds a zero byte, so it is damaged or is not a text file");
}

/* Keeps the unfinished line, and adds a block after it. */
static bool read_block(gait_lines *lines)
{
    gait_builder *builder = lines->builder;
    size_t kept = lines->buffer.count - lines->next;
    if (kept > MAX_LINE_BYTES) {
        return gait_refuse_size(builder, upcoming_place(lines), "a line is limited to 16 MB");
    }
    memmove(lines->buffer.items, lines->buffer.items + lines->next, kept);
    lines->next = 0;
    if (!gait_array_reserve(NULL, &lines->buffer, kept + BLOCK_BYTES + 1)) {
        return gait_refuse_memory(builder);
    }

    char *block = lines->buffer.items + kept;
    size_t size = fread(block, 1, BLOCK_BYTES, lines->file);
    if (ferror(lines->file)) return gait_refuse(builder, upcoming_place(lines), "cannot be read");
    if (!check_is_text(lines, block, size)) return false;
    builder->model.hash = gait_hash_bytes(builder->model.hash, block, size);
    convert_returns(block, size, lines->file);

    lines->buffer.count = kept + size;
    lines->bytes_read += size;
    lines->at_end = size < BLOCK_BYTES;
    double done = (double)lines->bytes_read / (double)(lines->file_size + 1);
    return lines->progress_share == 0.0 ||
           gait_builder_progress(builder, done * lines->progress_share);
}

/* Blanks a backslash that ends the line, and says so. A comment may end in one
 * too, as a Windows folder does, and then continues nothing. */
static bool continues(char *start, char *end)
{
    char *last = end;
    while (last > start && gait_is_space(last[-1])) last--;
    if (last == start || last[-1] != '\\' || gait_skip_spaces(&start) == '#') return false;
    last[-1] = *end = ' ';
    return true;
}

/* The length of the next line, with the buffer filled as far as its end. */
static bool find_line_end(gait_lines *lines, size_t *length)
{
    for (size_t searched = 0, piece = 0;;) {
        size_t left = lines->buffer.count - lines->next;
        char *start = lines->buffer.items + lines->next;
        char *end = memchr(start + searched, '\n', left - searched);
        if (end) {
            lines->lines_read++;
            *length = (size_t)(end - start);
            if (!lines->joins || !continues(start + piece, end)) return true;
            searched = piece = *length + 1;
        } else if (lines->at_end) {
            lines->ended_mid_line |= left > 0;
            *length = left;
            return left > 0;
        } else {
            searched = left;
            lines->failed = !read_block(lines);
            if (lines->failed) return false;
        }
    }
}

/* Text pasted from a web page has no-break spaces, which look like any other. */
static void convert_hard_spaces(char *line, size_t length)
{
    char *out = memchr(line, '\xc2', length);
    if (!out) return;
    for (const char *in = out; *in; in++) {
        bool is_hard_space = in[0] == '\xc2' && in[1] == '\xa0';
        in += is_hard_space;
        *out++ = (char)(is_hard_space ? ' ' : *in);
    }
    *out = '\0';
}

char *gait_lines_next(gait_lines *lines)
{
    gait_place place = upcoming_place(lines);
    size_t length;
    if (lines->failed || !find_line_end(lines, &length)) return NULL;
    lines->place = place;
    char *line = lines->buffer.items + lines->next;
    line[length] = '\0';
    convert_hard_spaces(line, length);
    lines->next += length + !lines->ended_mid_line;
    /* On any line, since files are joined end to end. */
    return line + (*line == '\xef' ? gait_bom_size(line, length) : 0);
}
