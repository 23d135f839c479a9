#include "platform/settings/settings_edit.h"

#include "base/text/scan.h"
#include <string.h>

typedef struct {
    size_t start, end;
} byte_range;

typedef struct {
    size_t start, comment, end, next; /* `end` is before its line break, and `next` after it */
    bool in_keys, is_entry;
    byte_range name, value;
} settings_line;

static size_t space_size(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : strncmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static byte_range without_spaces(const char *bytes, size_t start, size_t end)
{
    while (start < end && space_size(bytes + start)) start += space_size(bytes + start);
    byte_range range = {start, start};
    for (size_t at = start; at < end; at += space_size(bytes + at) ? space_size(bytes + at) : 1) {
        if (!space_size(bytes + at)) range.end = at + 1;
    }
    return range;
}

static bool next_line(const gait_text *file, settings_line *line)
{
    const char *bytes = file->bytes;
    if (file->failed || line->next >= file->size) return false;
    line->start = line->next;
    line->comment = line->start + strcspn(bytes + line->start, "#;\r\n");
    line->end = line->comment + strcspn(bytes + line->comment, "\r\n");
    line->next =
        line->end + (strncmp(bytes + line->end, "\r\n", 2) == 0 ? 2 : bytes[line->end] != 0);

    size_t equals = line->start + strcspn(bytes + line->start, "=#;\r\n");
    line->name = without_spaces(bytes, line->start, equals);
    line->is_entry = equals < line->comment;
    if (line->is_entry) line->value = without_spaces(bytes, equals + 1, line->comment);
    line->in_keys |= bytes[line->name.start] == '[';
    return true;
}

static bool is_named(const gait_text *file, const settings_line *line, const char *name)
{
    return line->is_entry && line->name.end - line->name.start == strlen(name) &&
           gait_starts_with(file->bytes + line->name.start, name);
}

/* It goes after the last of its kind, and so above the comments of whatever follows. */
static void add_line(gait_text *file, bool is_key, const char *name, const gait_text *value)
{
    const char *newline = strstr(file->bytes, "\r\n") ? "\r\n" : "\n";
    settings_line line = {0};
    size_t at = file->size;
    while (next_line(file, &line)) {
        if (line.is_entry && line.in_keys == is_key) at = line.next;
    }
    gait_text added = {.failed = value->failed};
    if (at > 0 && !strchr("\r\n", file->bytes[at - 1])) gait_text_format(&added, "%s", newline);
    if (is_key && !line.in_keys) gait_text_format(&added, "%s[keys]%s", newline, newline);
    if (!added.failed) gait_text_format(&added, "%s = %s%s", name, value->bytes, newline);
    gait_text_splice(file, at, at, &added);
    gait_text_free(&added);
}

void gait_settings_edit(gait_text *file, bool is_key, const char *name, const gait_text *value)
{
    bool found = false;
    for (settings_line line = {0}; next_line(file, &line);) {
        if (line.in_keys != is_key || !is_named(file, &line, name)) continue;
        found = true;
        if (value) {
            gait_text_splice(file, line.value.start, line.value.end, value);
            line.next += value->size - (line.value.end - line.value.start);
        } else {
            size_t end = line.comment < line.end ? line.comment : line.next;
            gait_text_splice(file, line.start, end, &(gait_text){0});
            line.next = line.start;
        }
    }
    if (!found && value && !file->failed) add_line(file, is_key, name, value);
}
