#include "game/tuning/presets.h"

#include "game/history/edit.h"
#include "game/tuning/destination.h"
#include "game/tuning/preset_file.h"

typedef struct {
    gait_tuning *tuning;
    gait_role role;
} tuned_script;

/* Reads the first or the second of the files that may hold the role's presets. */
static bool read_file(void *user, int which, gait_preset_file *file, gait_error *error)
{
    const tuned_script *script = user;
    *file = (gait_preset_file){0};
    gait_path paths[2];
    return gait_preset_paths(gait_tuning_script(script->tuning, GAIT_ROLE_STYLE).path,
                             gait_tuning_script(script->tuning, script->role).path, paths, error) &&
           gait_preset_file_read(file, paths[which].text, GAIT_PRESETS_HEADER, error);
}

/* The work is done in frame code's state, which leaves the simulation's as it was. */
static gait_preset_source source_of(tuned_script *script)
{
    gait_tunable tunable = gait_tuning_script(script->tuning, script->role);
    return (gait_preset_source){.L = tunable.L,
                                .path = tunable.path,
                                .table = tunable.table,
                                .scratch = gait_viewer_lua(script->tuning->history->viewer),
                                .read_file = read_file,
                                .file_count = 2,
                                .user = script};
}

bool gait_presets_list(gait_tuning *tuning, gait_role role, gait_preset_list *list,
                       gait_error *error)
{
    tuned_script script = {tuning, role};
    gait_preset_source source = source_of(&script);
    if (tuning->history->read_only) source.file_count = 0;
    return gait_preset_names(&source, list, error);
}

/* The same with the script's parameters, for reading a preset's values. */
static gait_preset_source source_with_params(tuned_script *script)
{
    size_t count;
    const gait_param *params = gait_tuning_params(script->tuning, script->role, &count);
    gait_preset_source source = source_of(script);
    source.params = params;
    source.param_count = count;
    return source;
}

static bool set_values(gait_tuning *tuning, gait_role role, const char *name, gait_error *error)
{
    tuned_script script = {tuning, role};
    gait_preset_source source = source_with_params(&script);
    gait_param_value values[GAIT_MAX_PARAMS];
    if (!gait_preset_values(&source, name, values, error)) return false;

    for (size_t i = 0; i < source.param_count; i++) {
        if (!gait_tuning_set(tuning, role, &source.params[i], values[i], error)) return false;
    }
    return true;
}

bool gait_preset_apply(gait_tuning *tuning, gait_role role, const char *name, gait_error *error)
{
    return set_values(tuning, role, name, error) && gait_tuning_apply(tuning, role, error);
}

bool gait_preset_start_with(gait_tuning *tuning, const char *name, gait_error *error)
{
    if (!name) return true;
    gait_tuning_refresh(tuning, GAIT_ROLE_STYLE);
    return set_values(tuning, GAIT_ROLE_STYLE, name, error) &&
           gait_edit_catch_up_tuning(tuning->history, error);
}

bool gait_preset_find(gait_tuning *tuning, const gait_script_map *tuned,
                      char name[GAIT_PARAM_TEXT_SIZE])
{
    tuned_script script = {tuning, GAIT_ROLE_STYLE};
    gait_preset_source source = source_with_params(&script);
    gait_preset_list list;
    gait_error ignored; /* a damaged preset is not the one */
    gait_preset_names(&source, &list, &ignored);
    for (size_t preset = 0; preset < list.count; preset++) {
        gait_param_value values[GAIT_MAX_PARAMS];
        bool is_same = gait_preset_values(&source, list.names[preset], values, &ignored);
        bool differs = false;
        for (size_t i = 0; is_same && i < source.param_count; i++) {
            gait_param param = source.params[i];
            gait_param_take_tuning(&param, tuned, source.path);
            is_same = gait_param_values_equal(param.value, values[i]);
            differs |= param.differs;
        }
        if (!is_same || !differs) continue;
        gait_copy_cut(name, GAIT_PARAM_TEXT_SIZE, list.names[preset]);
        return true;
    }
    return false;
}

bool gait_preset_save(gait_tuning *tuning, gait_role role, const char *name, gait_error *error)
{
    const char *script = gait_tuning_script(tuning, role).path;
    if (tuning->history->read_only || !*script) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "there is no script to keep a preset beside");
    }
    size_t count;
    const gait_param *params = gait_tuning_params(tuning, role, &count);
    gait_preset_file file;
    bool saved = read_file(&(tuned_script){tuning, role}, 0, &file, error) &&
                 (gait_may_save_into(gait_tuning_script(tuning, GAIT_ROLE_STYLE).path,
                                     gait_path_folder(file.path.text).text) ||
                  gait_fail(error, GAIT_ERROR_FILE, "there is no home folder to keep it in")) &&
                 gait_preset_file_write(&file, name, params, count, error);
    gait_preset_file_free(&file);
    return saved;
}
