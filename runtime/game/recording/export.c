#include "game/recording/export.h"

#include "base/memory/byte_stream.h"
#include "base/text/encoding.h"
#include "game/reload/models/entries.h"
#include "game/reload/recorded_paths.h"
#include "game/reload/sources.h"
#include "script/compile/lexer.h"
#include "script/values/encoding.h"
#include "sim/params/value.h"

enum { SETTLING_TICKS = 120 };

/* Sets `failed` on `out` if there is no memory. */
static const char *name_of(gait_export *export, const char *script, const char *asked,
                           const char *path, gait_text *out)
{
    const char *name = gait_recorded_path(&export->paths, script, asked, path);
    out->failed = out->failed || !name;
    return name ? name : "";
}

static void replace_all(gait_text *text, const gait_text *old, const gait_text *new)
{
    gait_text result = {.failed = text->failed || old->failed || new->failed};
    size_t done = 0;
    for (size_t at = 0; !result.failed && at + old->size <= text->size; at++) {
        if (at < done || memcmp(text->bytes + at, old->bytes, old->size) != 0) continue;
        gait_text_add(&result, text->bytes + done, at - done);
        gait_text_add(&result, new->bytes, new->size);
        done = at + old->size;
    }
    gait_text_add(&result, text->bytes + done, text->size - done);
    gait_text_free(text);
    *text = result;
}

/* Replaces one string with another wherever `text` has it as `write` would write it. */
static void replace_string(gait_text *text, const char *old, const char *new,
                           void (*write)(gait_text *, const char *))
{
    gait_text written[2] = {{0}, {0}};
    write(&written[0], old);
    write(&written[1], new);
    replace_all(text, &written[0], &written[1]);
    gait_text_free(&written[0]);
    gait_text_free(&written[1]);
}

static void write_literal(gait_text *text, const char *string)
{
    gait_text_add_quoted(text, string, '"');
}

static void write_argument(gait_text *text, const char *string)
{
    gait_write_number(text, GAIT_TAG_STRING, 1);
    gait_write_number(text, strlen(string), 8);
    gait_text_add(text, string, strlen(string));
}

/* ---- Models ---- */

static bool is_only_named(const gait_files *files, const gait_archived_model *model)
{
    if (!model->geometry || model->end > model->start) return false;
    const gait_model *whole = gait_geometry_model(model->geometry);
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < whole->part_count; i++) triangles += whole->parts[i].triangle_count;
    if (triangles <= GAIT_MAX_RECORDED_TRIANGLES) return false;
    for (size_t i = 0; i < files->latest.entries.count; i++) {
        const gait_script_entry *entry = &files->latest.entries.items[i];
        if (gait_is_model_entry(entry) && gait_model_entry_hash(entry) == model->hash) return true;
    }
    return files->recording != NULL;
}

static bool put_model_in(gait_export *export, gait_archived_model *model, gait_text *out,
                         gait_error *error)
{
    export->drops_hashes = export->drops_hashes || model->names_folders;
    for (size_t i = 0; i < export->models.count; i++) {
        if (export->models.items[i] == model->hash) return true;
    }
    if (is_only_named(export->files, model)) return true;
    gait_text bytes = {0};
    bool read = gait_model_archive_read(&export->files->archive, model, &bytes, error);
    gait_record record = {
        .kind = GAIT_RECORD_MODEL, .number = model->hash, .data = bytes.bytes, .size = bytes.size};
    if (read) gait_record_write(out, &record);
    gait_text_free(&bytes);
    return read && (gait_array_push(NULL, &export->models, model->hash) || gait_fail_memory(error));
}

/* ---- Sources ---- */

/* What is to stand for the name that a model or a style was asked for by. What a script spells out
 * is its own text, and stays. */
static const char *asked_name(gait_export *export, const gait_script_entry *entry,
                              const char *asked, gait_text *out)
{
    if (*entry->script) return strcmp(asked, entry->script) == 0 ? gait_path_name(asked) : asked;
    if (!strpbrk(asked, "/\\")) return asked;
    gait_script_entry argument = {asked, "", name_of(export, "", "", entry->path, out), "", 0, 0};
    out->failed = out->failed || !gait_script_map_put(&export->arguments, argument, NULL);
    return argument.path;
}

static void add_script_text(const gait_script_entry *entry, gait_text *text)
{
    gait_text decoded = {0};
    gait_text_add(&decoded, "", 0);
    gait_text_decode(entry->bytes, entry->size, &decoded);
    if (!decoded.failed) gait_strip_comments(decoded.bytes, decoded.size, text);
    text->failed = text->failed || decoded.failed;
    gait_text_free(&decoded);
    /* In format 1, the script that plays a model has its whole path. */
    if (!*entry->name && gait_is_model_path(entry->script))
        replace_string(text, entry->script, gait_path_name(entry->script), write_literal);
}

/* A model that it needs goes to `models`. */
static bool export_source(gait_export *export, const gait_record *record, gait_text *models,
                          gait_text *out, gait_error *error)
{
    if (!gait_sources_apply(&export->sources, record, error)) return false;
    const gait_script_entry *entry =
        gait_script_map_find(&export->sources.used, record->script, record->name);
    gait_path name;
    const char *asked = gait_entry_asked_name(entry->name);
    gait_path_format(&name, "%.*s%s", asked ? (int)(asked - entry->name) : 0, entry->name,
                     asked ? asked_name(export, entry, asked, out) : entry->name);

    gait_text bytes = {0};
    gait_text_add(&bytes, "", 0);
    bool ok = true;
    if (gait_is_model_entry(entry)) {
        gait_archived_model *model =
            gait_model_archive_find(&export->files->archive, gait_model_entry_hash(entry));
        ok = !model || put_model_in(export, model, models, error);
        if (model) gait_write_number(&bytes, 0, 8);
        if (model) gait_write_number(&bytes, model->hash, 8);
        if (!model) gait_text_add(&bytes, entry->bytes, entry->size);
    } else if (!asked) {
        add_script_text(entry, &bytes);
    }

    const char *script = name_of(export, entry->script, "", entry->script, out);
    gait_script_entry sent = {
        script,
        name.text,
        name_of(export, entry->script, asked ? asked : entry->name, entry->path, out),
        bytes.bytes,
        bytes.size,
        0};
    ok = ok && (!bytes.failed || gait_fail_memory(error));
    if (ok) {
        const gait_script_map *old = &export->written.forgotten;
        gait_record source =
            gait_source_record(gait_script_map_find(old, script, name.text), &sent);
        gait_record_write(out, &source);
        ok = gait_sources_apply(&export->written, &source, error);
    }
    gait_text_free(&bytes);
    return ok;
}

/* ---- Records ---- */

static bool read_record(gait_byte_reader *from, gait_record *record)
{
    size_t length = gait_record_read(from->at, (size_t)(from->end - from->at), record);
    from->at += length;
    return length > 0;
}

static bool is_next(const gait_byte_reader *from, gait_record_kind kind)
{
    return from->at < from->end && *from->at == (char)kind;
}

/* Exports the sources that come next, after `call` if that is not NULL. Nothing may come between a
 * call and its sources, so their models go first. */
static bool export_sources(gait_export *export, gait_record *call, gait_byte_reader *from,
                           gait_text *out, gait_error *error)
{
    gait_text sources = {0}, arguments = {0};
    bool ok = true;
    for (gait_record record; ok && is_next(from, GAIT_RECORD_SOURCE); export->changes++)
        ok = read_record(from, &record) && export_source(export, &record, out, &sources, error);
    if (call) {
        gait_text_add(&arguments, call->data, call->size);
        for (size_t i = 0; i < export->arguments.entries.count; i++) {
            const gait_script_entry *path = &export->arguments.entries.items[i];
            replace_string(&arguments, path->script, path->path, write_argument);
        }
        call->data = arguments.bytes;
        call->size = arguments.size;
        gait_record_write(out, call);
    }
    if (sources.size > 0) gait_text_add(out, sources.bytes, sources.size);
    out->failed = out->failed || sources.failed || arguments.failed;
    gait_text_free(&sources);
    gait_text_free(&arguments);
    return ok;
}

/* A camera's mode and zoom need only the frames in which an action or the wheel moved, and its
 * easing needs the last few. */
static void thin_out_frames(gait_export *export, gait_record *tick)
{
    export->actions_moved = export->actions_moved || tick->size > 0 || tick->look_names_size > 0;
    bool is_needed = export->actions_moved || tick->look.input.scroll != 0.0 ||
                     export->ticks + SETTLING_TICKS > export->stretch.first;
    if (!is_needed) tick->look = (gait_look){0};
    if (tick->look.framed) export->actions_moved = tick->look_names_size > 0;
}

/* A tick that only leads in to the stretch keeps just what it takes to get there. */
static void export_tick(gait_export *export, gait_record *tick, gait_text *out)
{
    export->ticks++;
    if (export->ticks <= export->stretch.first) thin_out_frames(export, tick);
    if (export->ticks < export->stretch.first) tick->placed = false;
    gait_record_write(out, tick);
}

/* A replay that is saved again was still made by whichever Gait made it. */
static void export_about(gait_export *export, gait_byte_reader *from, gait_text *out)
{
    gait_record about = {.kind = GAIT_RECORD_ABOUT, .name = gait_version()};
    if (is_next(from, GAIT_RECORD_ABOUT)) read_record(from, &about);
    if (about.number > export->stretch.first) export->stretch.first = about.number;
    about.number = export->stretch.first;
    gait_record_write(out, &about);
    export->begun = true;
    export->changes++;
}

static bool export_record(gait_export *export, gait_byte_reader *from, gait_text *out,
                          gait_error *error)
{
    if (is_next(from, GAIT_RECORD_SOURCE)) return export_sources(export, NULL, from, out, error);
    gait_record record;
    if (!read_record(from, &record)) return gait_fail(error, GAIT_ERROR_FILE, "the run is damaged");
    const char *script = record.script;
    record.script = name_of(export, script, "", script, out);
    switch (record.kind) {
    case GAIT_RECORD_TICK: export_tick(export, &record, out); return true;
    case GAIT_RECORD_CALL: return export_sources(export, &record, from, out, error);
    case GAIT_RECORD_MODEL: return true;
    case GAIT_RECORD_HASH:
        if (export->drops_hashes || export->ticks < export->stretch.first) return true;
        break;
    case GAIT_RECORD_FORGET:
        export->changes++;
        if (!gait_sources_forget(&export->sources, script, error) ||
            !gait_sources_forget(&export->written, record.script, error)) {
            return false;
        }
        break;
    default: break;
    }
    gait_record_write(out, &record);
    return true;
}

/* What follows the last tick of a stretch, but for its hash, belongs to the next. */
static bool is_past_stretch(const gait_export *export, const gait_byte_reader *from)
{
    return export->ticks >= export->stretch.last && !is_next(from, GAIT_RECORD_HASH);
}

bool gait_export_records(gait_export *export, const gait_text *records, gait_text *out,
                         gait_error *error)
{
    gait_byte_reader from = {records->bytes, records->bytes + records->size, false};
    if (!export->begun) export_about(export, &from, out);
    while (from.at < from.end && !is_past_stretch(export, &from)) {
        if (!export_record(export, &from, out, error)) return false;
    }
    return !out->failed || gait_fail_memory(error);
}

void gait_export_free(gait_export *export)
{
    gait_script_map *maps[] = {&export->sources.used, &export->sources.forgotten,
                               &export->written.used, &export->written.forgotten,
                               &export->paths,        &export->arguments};
    for (size_t i = 0; i < GAIT_COUNT(maps); i++) gait_script_map_free(maps[i]);
    gait_array_free(NULL, &export->models);
    *export = (gait_export){0};
}
