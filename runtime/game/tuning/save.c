#include "game/tuning/save.h"

#include "base/system/file.h"
#include "base/text/encoding.h"
#include "base/text/scan.h"
#include "game/history/edit.h"
#include "game/mods/bundled.h"
#include "game/tuning/destination.h"
#include "game/tuning/overrides.h"
#include <string.h>

/* A file's decoded text, with the values so far put into it. */
typedef struct {
    const gait_script_entry *file;
    gait_text text;
    bool edited;
} script_edit;

typedef struct {
    gait_tuning *tuning;
    gait_role role;
    bool is_guest;
    gait_saved_tuning *saved;
    GAIT_ARRAY(script_edit) edits; /* the style, and then the role's script and its modules */
} save_job;

static const char *style_path(const save_job *job)
{
    return gait_tuning_script(job->tuning, GAIT_ROLE_STYLE).path;
}

static bool begin_edit(save_job *job, const gait_script_entry *file)
{
    for (size_t i = 0; i < job->edits.count; i++) {
        if (strcmp(job->edits.items[i].file->path, file->path) == 0) return true;
    }
    if (!gait_array_push(NULL, &job->edits, (script_edit){.file = file})) return false;
    gait_text *text = &job->edits.items[job->edits.count - 1].text;
    gait_text_decode(file->bytes, file->size, text);
    gait_text_add(text, "", 0);
    return !text->failed;
}

static bool begin_edits(save_job *job, gait_error *error)
{
    const gait_script_map *sources = &job->tuning->history->run->loader.files->latest;
    const gait_script_entry *style = gait_script_map_find(sources, style_path(job), "");
    if (!style) return gait_fail(error, GAIT_ERROR_ARGUMENT, "there is no style to save into");
    const char *script = gait_tuning_script(job->tuning, job->role).path;
    bool begun = begin_edit(job, style);
    for (size_t i = 0; begun && i < sources->entries.count; i++) {
        const gait_script_entry *file = &sources->entries.items[i];
        if (strcmp(file->script, script) == 0 && *file->name != '@') begun = begin_edit(job, file);
    }
    return begun || gait_fail_memory(error);
}

static void leave_alone(save_job *job, const script_edit *edit, gait_literal literal,
                        const gait_param *param, const char *why)
{
    gait_text *report = &job->saved->left_alone;
    gait_text_format(report, "%s", edit->file->path);
    if (literal.line > 0) gait_text_format(report, ":%d", literal.line);
    gait_text_format(report, ": `%s` %s, so it was left alone\n", param->name, why);
}

static void note_written(save_job *job, script_edit *edit)
{
    edit->edited = true;
    job->saved->count++;
}

/* False if there is no literal, which leaves the value to be put somewhere else. */
static bool replace(save_job *job, script_edit *edit, gait_literal literal, const gait_param *param)
{
    switch (literal.status) {
    case GAIT_LITERAL_ABSENT: return false;
    case GAIT_LITERAL_COMPUTED:
        leave_alone(job, edit, literal, param, "is not a plain literal");
        break;
    case GAIT_LITERAL_AMBIGUOUS:
        leave_alone(job, edit, literal, param, "is written more than once");
        break;
    case GAIT_LITERAL_FOUND:
        gait_literal_replace(&edit->text, literal, param);
        note_written(job, edit);
        break;
    }
    return true;
}

/* The first of the edits from `first` on that declares the parameter, or NULL. */
static script_edit *find_declaration(save_job *job, size_t first, const gait_param *param,
                                     gait_literal *literal)
{
    for (size_t i = first; i < job->edits.count; i++) {
        script_edit *edit = &job->edits.items[i];
        *literal = gait_literal_in_params(edit->text.bytes, edit->text.size, param);
        if (literal->status != GAIT_LITERAL_ABSENT) return edit;
    }
    return NULL;
}

/* What the running script has on the way to a camera's or a move's value. */
typedef struct {
    size_t tables;
    bool has_value;
} override_path;

static override_path follow_override(const save_job *job, gait_role role, gait_override where,
                                     const char *name)
{
    gait_tunable script = gait_tuning_script(job->tuning, role);
    const char *keys[] = {where.table, where.camera ? where.camera : name, name};
    size_t key_count = where.camera ? 3 : 2, found = 0;
    int top = lua_gettop(script.L);
    lua_rawgeti(script.L, LUA_REGISTRYINDEX, script.table);
    /* By looking through the keys, since to push one could allocate in the simulation's memory. */
    for (bool has_key = true; has_key && found < key_count && lua_istable(script.L, -1);) {
        has_key = false;
        for (lua_pushnil(script.L); !has_key && lua_next(script.L, -2);) {
            has_key = lua_type(script.L, -2) == LUA_TSTRING &&
                      strcmp(lua_tostring(script.L, -2), keys[found]) == 0;
            if (!has_key) lua_pop(script.L, 1);
        }
        found += has_key;
    }
    lua_settop(script.L, top);
    return (override_path){found - (found == key_count), found == key_count};
}

static void add_override(save_job *job, script_edit *edit, gait_override where,
                         const gait_param *param, size_t tables)
{
    if (gait_override_add(&edit->text, where, param, tables)) {
        note_written(job, edit);
    } else {
        gait_error why;
        gait_error_set(&why, GAIT_OK, "has more than one %s to go in", where.table);
        leave_alone(job, edit, (gait_literal){0}, param, why.message);
    }
}

static bool is_bundled_move(const char *path)
{
    gait_path name;
    return gait_is_bundled(path, &name) && gait_starts_with(name.text, "lib/moves/");
}

/* Gait's moves are every style's, so a value of theirs goes in this style's `move_params`. */
static void put_styles_value(save_job *job, const gait_param *param)
{
    gait_literal literal;
    script_edit *style = job->edits.items, *edit = find_declaration(job, 0, param, &literal);
    gait_override where = {"move_params", NULL};
    override_path path = follow_override(job, GAIT_ROLE_STYLE, where, param->name);
    gait_literal given = gait_override_find(&style->text, where, param);
    /* A function there may stand for a parameter that the style declares under the same name. */
    bool counts = path.has_value && (!edit || edit != style || given.status == GAIT_LITERAL_FOUND);
    if (counts && replace(job, style, given, param)) return;

    if (counts || (edit && is_bundled_move(edit->file->path))) {
        add_override(job, style, where, param, path.tables);
    } else if (!edit) {
        leave_alone(job, style, (gait_literal){0}, param, "has no literal");
    } else if (edit != style && !gait_may_save_into(style_path(job), edit->file->path)) {
        leave_alone(job, edit, literal, param, "is in one of Gait's own files");
    } else {
        replace(job, edit, literal, param);
    }
}

/* Gait's parts are every camera's, so a value of theirs goes in this camera's `part_params`. False
 * if the user has no file of the camera's for it. */
static bool put_in_own_camera(save_job *job, const gait_param *param)
{
    const char *path = gait_tuning_script(job->tuning, GAIT_ROLE_CAMERA).path;
    script_edit *camera = job->edits.items, *end = camera + job->edits.count;
    while (camera < end && strcmp(camera->file->path, path) != 0) camera++;
    bool is_own = camera < end && !gait_is_bundled(path, NULL);

    gait_override where = {"part_params", NULL};
    override_path given = follow_override(job, GAIT_ROLE_CAMERA, where, param->name);
    if (given.has_value)
        return is_own &&
               replace(job, camera, gait_override_find(&camera->text, where, param), param);

    gait_literal literal;
    gait_path name;
    script_edit *declaring = find_declaration(job, 1, param, &literal);
    if (!declaring) return false;
    if (!gait_is_bundled(declaring->file->path, &name))
        return replace(job, declaring, literal, param);
    if (!is_own || !gait_starts_with(name.text, "lib/camera/")) return false;
    add_override(job, camera, where, param, given.tables);
    return true;
}

/* A value goes where the one that counts is written. With none of the user's, it is added to the
 * style: under a guest camera's name, since the style's own camera may not know it. */
static void put_cameras_value(save_job *job, const char *camera, const gait_param *param)
{
    script_edit *style = job->edits.items;
    gait_override by_camera = {"camera_params", camera}, by_any = {"camera_params", NULL};
    override_path named = follow_override(job, GAIT_ROLE_STYLE, by_camera, param->name),
                  plain = follow_override(job, GAIT_ROLE_STYLE, by_any, param->name);
    if ((named.has_value || plain.has_value) &&
        replace(job, style,
                gait_override_find(&style->text, named.has_value ? by_camera : by_any, param),
                param)) {
        return;
    }
    if (!named.has_value && !plain.has_value && put_in_own_camera(job, param)) return;
    bool by_name = job->is_guest || named.has_value;
    add_override(job, style, by_name ? by_camera : by_any, param,
                 by_name ? named.tables : plain.tables);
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

static bool write_edit(save_job *job, const script_edit *edit, gait_error *error)
{
    const gait_script_entry *file = edit->file;
    gait_saved_tuning *saved = job->saved;
    if (!gait_may_save_into(style_path(job), file->path)) {
        if (!gait_edit_allowed(job->tuning->history, NULL)) {
            return gait_fail(
                error, GAIT_ERROR_ARGUMENT,
                "%s is Gait's own, and a replay cannot move to a copy of it. Play that "
                "style, and save there",
                gait_path_name(file->path));
        }
        saved->is_copy = true;
        return gait_copy_bundled_style(file->path, &edit->text, &saved->path, error);
    }
    if (!saved->is_copy) gait_path_format(&saved->path, "%s", file->path);
    return gait_file_replace_text(file->path, file->bytes, file->size, &edit->text, error);
}

static bool write_edits(save_job *job, gait_error *error)
{
    const script_edit *first = job->edits.items, *end = first + job->edits.count;
    for (const script_edit *edit = first; edit < end; edit++) {
        if (edit->text.failed) return gait_fail_memory(error);
        if (edit->edited && !check_unchanged(edit->file, error)) return false;
    }
    for (const script_edit *edit = first; edit < end; edit++) {
        if (edit->edited && !write_edit(job, edit, error)) return false;
    }
    return true;
}

bool gait_tuning_save(gait_tuning *tuning, gait_role role, bool is_guest, gait_saved_tuning *saved,
                      gait_error *error)
{
    if (tuning->history->read_only)
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "a replay's scripts are not on the disk");
    save_job job = {.tuning = tuning, .role = role, .is_guest = is_guest, .saved = saved};
    gait_path camera = gait_camera_name(gait_tuning_script(tuning, GAIT_ROLE_CAMERA).path);
    size_t count;
    const gait_param *params = gait_tuning_params(tuning, role, &count);
    bool begun = begin_edits(&job, error);
    for (size_t i = 0; begun && i < count; i++) {
        if (!params[i].differs) continue;
        if (role == GAIT_ROLE_STYLE) put_styles_value(&job, &params[i]);
        if (role == GAIT_ROLE_CAMERA) put_cameras_value(&job, camera.text, &params[i]);
    }
    bool written = begun && write_edits(&job, error);
    for (size_t i = 0; i < job.edits.count; i++) gait_text_free(&job.edits.items[i].text);
    gait_array_free(NULL, &job.edits);
    return written;
}
