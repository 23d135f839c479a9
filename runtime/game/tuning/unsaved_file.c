#include "game/tuning/unsaved_file.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "game/mods/bundled.h"
#include "game/tuning/preset_file.h"
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static const char HEADER[] = "gait tuning";
enum { VERSION = 1 };

/* The same from any working folder, and wherever Gait is installed. */
static void add_identity(gait_text *text, const char *script)
{
    gait_path name;
    if (!gait_is_bundled(script, &name) && !gait_path_resolve(script, &name))
        gait_path_format(&name, "%s", script);
    gait_text_add_quoted(text, name.text, '"');
}

bool gait_unsaved_file_name(gait_unsaved_file *file, const char *style, const char *camera)
{
    *file = (gait_unsaved_file){0};
    if (camera) add_identity(&file->about, camera);
    if (camera) gait_text_format(&file->about, " with ");
    add_identity(&file->about, style);
    return !file->about.failed && gait_user_data_folder(&file->path) &&
           gait_path_format(&file->path, "%s/unsaved/%016" PRIx64 ".tuning", file->path.text,
                            gait_hash_bytes(GAIT_HASH_START, file->about.bytes, file->about.size));
}

static const gait_preset_line *find_line(const gait_preset_file *text, const char *section,
                                         const char *name)
{
    for (size_t i = 0; i < text->lines.count; i++) {
        const gait_preset_line *line = &text->lines.items[i];
        if (strcmp(line->preset, section) == 0 && strcmp(line->name, name) == 0) return line;
    }
    return NULL;
}

static bool read_line(gait_unsaved_file *file, const gait_preset_file *text,
                      const gait_preset_line *line, gait_error *error)
{
    if (strcmp(line->preset, "script") == 0) return true;
    if (strcmp(line->preset, "tuned") != 0) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s:%d: expected [tuned] or [script]",
                         file->path.text, line->line);
    }
    if (!*line->name) return true;
    if (file->values.count == 4 * (size_t)GAIT_MAX_PARAMS) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "%s:%d: it has too many values", file->path.text,
                         line->line);
    }
    const gait_preset_line *before = find_line(text, "script", line->name);
    if (!before) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s:%d: `%s` is missing under [script]",
                         file->path.text, line->line, line->name);
    }
    gait_unsaved_value value;
    gait_copy_cut(value.name, sizeof value.name, line->name);
    gait_copy_cut(value.tuned, sizeof value.tuned, line->value);
    gait_copy_cut(value.in_script, sizeof value.in_script, before->value);
    return gait_array_push(NULL, &file->values, value) || gait_fail_memory(error);
}

bool gait_unsaved_file_read(gait_unsaved_file *file, gait_error *error)
{
    gait_preset_file text;
    bool read = gait_preset_file_read(&text, file->path.text, HEADER, error);
    file->is_newer = text.is_newer;
    file->values.count = 0;
    for (size_t i = 0; read && i < text.lines.count; i++)
        read = read_line(file, &text, &text.lines.items[i], error);
    gait_preset_file_free(&text);
    if (!read) file->values.count = 0;
    return read;
}

static void add_word(gait_text *text, const char *word)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789_.+-";
    if (*word && strspn(word, PLAIN) == strlen(word) && !strstr(word, "--")) {
        gait_text_format(text, "%s", word);
    } else {
        gait_text_add_quoted(text, word, '"');
    }
}

static void add_line(gait_text *text, const char *name, const char *value)
{
    add_word(text, name);
    gait_text_format(text, " = ");
    /* Only a curve is too long for quotes, and it needs none. */
    if (strlen(value) < GAIT_PARAM_TEXT_SIZE) {
        add_word(text, value);
    } else {
        gait_text_format(text, "%s", value);
    }
    gait_text_format(text, "\n");
}

bool gait_unsaved_file_write(const gait_unsaved_file *file, gait_error *error)
{
    const char *path = file->path.text;
    if (file->values.count == 0) {
        return gait_file_stamp_of(path).kind == GAIT_FILE_MISSING || gait_file_remove(path) ||
               gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be removed: %s", path,
                         strerror(errno));
    }
    const gait_unsaved_value *first = file->values.items, *end = first + file->values.count;
    gait_text text = {0};
    gait_text_format(&text, "%s %d\n# For %s\n\n[tuned]\n", HEADER, VERSION, file->about.bytes);
    for (const gait_unsaved_value *value = first; value < end; value++)
        add_line(&text, value->name, value->tuned);
    gait_text_format(&text, "\n[script]\n");
    for (const gait_unsaved_value *value = first; value < end; value++)
        add_line(&text, value->name, value->in_script);
    bool written = (!text.failed || gait_fail_memory(error)) &&
                   gait_folder_make(gait_path_folder(path).text, error) &&
                   gait_file_replace(path, text.bytes, text.size, error);
    gait_text_free(&text);
    return written;
}

static bool spell(gait_param_value value, char text[GAIT_CURVE_TEXT_SIZE])
{
    gait_text literal = {0};
    gait_param_value_write(&literal, value, '"');
    bool spelt = !literal.failed;
    if (spelt) {
        gait_copy_cut(text, GAIT_CURVE_TEXT_SIZE,
                      value.type == GAIT_PARAM_TEXT ? value.text : literal.bytes);
    }
    gait_text_free(&literal);
    return spelt;
}

bool gait_unsaved_file_put(gait_unsaved_file *file, const char *name, gait_param_value tuned,
                           gait_param_value in_script, gait_error *error)
{
    gait_unsaved_file_remove(file, name);
    gait_unsaved_value value;
    gait_copy_cut(value.name, sizeof value.name, name);
    return (spell(tuned, value.tuned) && spell(in_script, value.in_script) &&
            gait_array_push(NULL, &file->values, value)) ||
           gait_fail_memory(error);
}

void gait_unsaved_file_remove(gait_unsaved_file *file, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < file->values.count; i++) {
        if (strcmp(file->values.items[i].name, name) != 0)
            file->values.items[kept++] = file->values.items[i];
    }
    file->values.count = kept;
}

void gait_unsaved_file_free(gait_unsaved_file *file)
{
    gait_text_free(&file->about);
    gait_array_free(NULL, &file->values);
}
