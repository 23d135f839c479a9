#include "game/tuning/save.h"

#include "base/system/file.h"
#include "base/text/encoding.h"
#include "game/tuning/literals.h"
#include <string.h>

typedef struct {
    const gait_param *param;
    const gait_script_entry *file;
    gait_literal literal;
} literal_change;

typedef gait_literal literal_finder(const char *source, size_t size, const gait_param *param);

/* Its offsets are in the file's decoded text. */
static gait_literal find_literal(const gait_script_entry *file, literal_finder *find,
                                 const gait_param *param)
{
    gait_text text = {0};
    gait_text_decode(file->bytes, file->size, &text);
    gait_literal found = {.status = GAIT_LITERAL_ABSENT};
    if (!text.failed) found = find(text.bytes, text.size, param);
    gait_text_free(&text);
    return found;
}

/* A style's camera_params win over the camera's own value, and a script's over its modules'. */
static literal_change locate(const gait_tuning *tuning, gait_role role, const gait_param *param)
{
    const gait_script_map *sources = &tuning->history->run->loader.files->latest;
    literal_change found = {param, NULL, {.status = GAIT_LITERAL_ABSENT}};
    if (role == GAIT_ROLE_CAMERA) {
        found.file =
            gait_script_map_find(sources, gait_tuning_script(tuning, GAIT_ROLE_STYLE).path, "");
        if (found.file) {
            found.literal = find_literal(found.file, gait_literal_in_camera_params, param);
        }
    }
    const char *script = gait_tuning_script(tuning, role).path;
    for (size_t i = 0; i < sources->entries.count; i++) {
        const gait_script_entry *file = &sources->entries.items[i];
        if (found.literal.status != GAIT_LITERAL_ABSENT) break;
        if (strcmp(file->script, script) != 0 || *file->name == '@') continue;
        found = (literal_change){param, file, find_literal(file, gait_literal_in_params, param)};
    }
    return found;
}

static void report_left(gait_text *report, const literal_change *left, const char *script)
{
    const char *name = left->param->name;
    if (left->literal.status == GAIT_LITERAL_COMPUTED) {
        gait_text_format(report, "%s:%d: `%s` is not a plain literal, so it was left alone\n",
                         left->file->path, left->literal.line, name);
    } else if (left->literal.status == GAIT_LITERAL_AMBIGUOUS) {
        gait_text_format(report, "%s:%d: `%s` is written more than once, so it was left alone\n",
                         left->file->path, left->literal.line, name);
    } else {
        gait_text_format(report, "%s: no literal for `%s` was found, so it was left alone\n",
                         script, name);
    }
}

static bool check_unchanged(const gait_script_entry *file, gait_error *error)
{
    gait_text now = {0};
    if (!gait_file_read(file->path, GAIT_SOURCE_LIMIT, &now, error)) return false;
    bool same = now.size == file->size && memcmp(now.bytes, file->bytes, now.size) == 0;
    gait_text_free(&now);
    return same ||
           gait_fail(error, GAIT_ERROR_FILE,
                     "%s: it has changed since it was loaded, so it was left alone", file->path);
}

/* Writes those of the changes that are in `file`, and takes them off the list. */
static bool write_file(const gait_script_entry *file, literal_change *changes, size_t count,
                       gait_error *error)
{
    gait_text old = {0}, text = {0};
    gait_text_decode(file->bytes, file->size, &old);
    if (old.failed) {
        gait_text_free(&old);
        return gait_fail_memory(error);
    }
    size_t copied = 0;
    for (;;) {
        literal_change *next = NULL;
        for (literal_change *other = changes; other < changes + count; other++) {
            if (other->file == file && (!next || other->literal.start < next->literal.start)) {
                next = other;
            }
        }
        if (!next) break;
        gait_text_add(&text, old.bytes + copied, next->literal.start - copied);
        gait_literal_write(&text, old.bytes, next->literal, next->param);
        copied = next->literal.end;
        next->file = NULL;
    }
    gait_text_add(&text, old.bytes + copied, old.size - copied);
    bool written = gait_file_replace_text(file->path, file->bytes, file->size, &text, error);
    gait_text_free(&old);
    gait_text_free(&text);
    return written;
}

int gait_tuning_save(gait_tuning *tuning, gait_role role, gait_text *report, gait_error *error)
{
    if (tuning->history->read_only) {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "a replay's scripts are not on the disk");
        return -1;
    }
    size_t param_count, count = 0;
    const gait_param *params = gait_tuning_params(tuning, role, &param_count);
    literal_change changes[GAIT_MAX_PARAMS];
    for (size_t i = 0; i < param_count; i++) {
        if (!params[i].differs) continue;
        literal_change found = locate(tuning, role, &params[i]);
        if (found.literal.status == GAIT_LITERAL_FOUND) {
            changes[count++] = found;
        } else if (report) {
            report_left(report, &found, gait_tuning_script(tuning, role).path);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!check_unchanged(changes[i].file, error)) return -1;
    }
    for (size_t i = 0; i < count; i++) {
        if (changes[i].file && !write_file(changes[i].file, changes, count, error)) return -1;
    }
    return (int)count;
}
