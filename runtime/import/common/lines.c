#include "import/common/lines.h"

#include "base/system/file.h"
#include "base/text/scan.h"

/* The hash is taken block by block, so the block's size can never change. */
enum { BLOCK_BYTES = 1 << 16, MAX_LINE_BYTES = 1 << 24 };
static const uint64_t MAX_FILE_BYTES = (uint64_t)8 << 30;

bool gait_lines_open(gait_lines *lines, gait_importer *importer, const char *path)
{
    *lines = (gait_lines){.importer = importer, .place.path = path};
    lines->file = gait_file_open_regular(path, MAX_FILE_BYTES, &lines->file_size,
                                         gait_importer_error(importer));
    return lines->file &&
           (gait_text_reserve(&lines->buffer, BLOCK_BYTES) || gait_refuse_memory(importer));
}

void gait_lines_close(gait_lines *lines)
{
    if (lines->file) fclose(lines->file);
    lines->file = NULL;
    gait_text_free(&lines->buffer);
}

static gait_file_place upcoming_place(const gait_lines *lines)
{
    return (gait_file_place){lines->place.path, lines->lines_read + 1};
}

/* A carriage return ends a line, unless a line feed follows to do that. */
static void convert_returns(char *at, const char *end)
{
    for (; (at = memchr(at, '\r', (size_t)(end - at))); at++) *at = at[1] == '\n' ? ' ' : '\n';
}

/* ZBrush ends its OBJ with one zero, on a line of its own. */
static void drop_closing_zero(const gait_lines *lines)
{
    if (lines->bytes_read != lines->file_size || lines->buffer.failed) return;
    char *last = lines->buffer.bytes + lines->buffer.size;
    while (last > lines->buffer.bytes && gait_is_space(last[-1])) last--;
    bool starts_line =
        last - lines->buffer.bytes == 1 || (last - lines->buffer.bytes > 1 && last[-2] == '\n');
    if (starts_line && last[-1] == '\0') last[-1] = '\n';
}

static bool append_block(gait_lines *lines)
{
    gait_importer *importer = lines->importer;
    gait_text *buffer = &lines->buffer;
    if (!gait_text_reserve(buffer, BLOCK_BYTES)) return gait_refuse_memory(importer);
    size_t start = buffer->size, size = fread(buffer->bytes + start, 1, BLOCK_BYTES, lines->file);
    if (ferror(lines->file)) return gait_refuse(importer, upcoming_place(lines), "cannot be read");
    gait_importer_hash(importer, buffer->bytes + start, size);
    lines->bytes_read += size;
    lines->at_end = size < BLOCK_BYTES;

    buffer->size += size;
    gait_text_decode_in_place(&lines->decoder, buffer, start);
    drop_closing_zero(lines);
    lines->text_size += buffer->size - start;
    return !buffer->failed || gait_refuse_memory(importer);
}

/* Keeps the unfinished line, and adds a block after it. */
static bool read_block(gait_lines *lines)
{
    gait_importer *importer = lines->importer;
    size_t kept = lines->buffer.size - lines->next;
    if (kept > MAX_LINE_BYTES) {
        return gait_refuse_size(importer, upcoming_place(lines), "a line is limited to 16 MB");
    }
    gait_text *buffer = &lines->buffer;
    memmove(buffer->bytes, buffer->bytes + lines->next, kept);
    buffer->size = kept;
    lines->next = 0;
    if (!append_block(lines)) return false;

    /* A block's last byte waits for the next block, since a line feed may follow it there. */
    char *start = buffer->bytes + (kept > 0 ? kept - 1 : 0), *end = buffer->bytes + buffer->size;
    if (!gait_text_check_zeros(lines->place.path, upcoming_place(lines).line, start,
                               (size_t)(end - start), gait_importer_error(importer))) {
        return false;
    }
    convert_returns(start, lines->at_end || start == end ? end : end - 1);

    double done = (double)lines->bytes_read / (double)(lines->file_size + 1);
    return lines->progress_share == 0.0 ||
           gait_importer_progress(importer, done * lines->progress_share);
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
        size_t left = lines->buffer.size - lines->next;
        char *start = lines->buffer.bytes + lines->next;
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
            searched = left > piece ? left - 1 : left; /* it may be a waiting return */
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
    gait_file_place place = upcoming_place(lines);
    size_t length;
    if (lines->failed || !find_line_end(lines, &length)) return NULL;
    lines->place = place;
    char *line = lines->buffer.bytes + lines->next;
    line[length] = '\0';
    convert_hard_spaces(line, length);
    lines->next += length + !lines->ended_mid_line;
    /* Files that were joined end to end leave their marks at the starts of lines. */
    return *line == '\xef' && strncmp(line, "\xef\xbb\xbf", 3) == 0 ? line + 3 : line;
}
