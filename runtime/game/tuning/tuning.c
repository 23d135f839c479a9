#include "game/tuning/tuning.h"

#include "game/history/edit.h"
#include "sim/params/table.h"
#include "view/copies.h"
#include <string.h>

gait_tunable gait_tuning_script(const gait_tuning *tuning, gait_role role)
{
    const gait_history *history = tuning->history;
    const gait_camera *camera = gait_viewer_camera(history->viewer);
    const gait_style *style = gait_run_player(history->run)->style;
    lua_State *frames = gait_viewer_lua(history->viewer);
    if (role == GAIT_ROLE_CAMERA && camera->path)
        return (gait_tunable){frames, camera->path, camera->table, camera->params};
    if (role == GAIT_ROLE_STYLE && style) {
        return (gait_tunable){gait_sim_lua(history->run->sim), style->path, style->table,
                              style->params};
    }
    return (gait_tunable){frames, "", LUA_NOREF, LUA_NOREF};
}

static gait_script_map *values_of(gait_tuning *tuning, gait_role role)
{
    return role == GAIT_ROLE_CAMERA ? &tuning->camera : &tuning->history->tuning;
}

static void empty_cache(gait_param_list *cache)
{
    for (size_t i = 0; i < cache->strings.count; i++)
        gait_string_free(NULL, cache->strings.items[i]);
    cache->strings.count = cache->list.count = 0;
    cache->script = NULL;
}

static bool keep(gait_param_list *cache, const char **string)
{
    if (!gait_array_reserve(NULL, &cache->strings, cache->strings.count + 1)) return false;
    char *copy = gait_string_copy(NULL, *string);
    if (copy) *string = cache->strings.items[cache->strings.count++] = copy;
    return copy != NULL;
}

static void fill_cache(gait_param_list *cache, gait_tunable script)
{
    empty_cache(cache);
    bool kept = keep(cache, &script.path);
    lua_rawgeti(script.L, LUA_REGISTRYINDEX, script.params);
    size_t count = script.params == LUA_NOREF ? 0 : gait_params_count(script.L, -1);
    for (size_t i = 0; kept && i < count; i++) {
        gait_param param = gait_params_describe(script.L, -1, i);
        kept = keep(cache, &param.name) && keep(cache, &param.heading) &&
               keep(cache, &param.unit) && keep(cache, &param.tip);
        for (size_t c = 0; kept && c < param.choice_count; c++)
            kept = keep(cache, &param.choices[c]);
        kept = kept && gait_array_push(NULL, &cache->list, param);
    }
    lua_pop(script.L, 1);
    if (kept) cache->script = script.path;
    if (!kept) empty_cache(cache);
}

void gait_tuning_refresh(gait_tuning *tuning, gait_role role)
{
    tuning->lists[role].script = NULL;
}

const gait_param *gait_tuning_params(gait_tuning *tuning, gait_role role, size_t *count)
{
    *count = 0;
    if (role == GAIT_ROLE_LEVEL) return NULL;
    if (tuning->rewrites != tuning->history->rewrites) gait_tuning_refresh(tuning, GAIT_ROLE_STYLE);
    tuning->rewrites = tuning->history->rewrites;
    gait_param_list *cache = &tuning->lists[role];
    gait_tunable script = gait_tuning_script(tuning, role);
    if (!cache->script || strcmp(cache->script, script.path) != 0) fill_cache(cache, script);
    const gait_script_map *values = tuning->history->read_only && role == GAIT_ROLE_STYLE
                                        ? &gait_run_player(tuning->history->run)->tuning
                                        : values_of(tuning, role);
    for (size_t i = 0; i < cache->list.count; i++)
        gait_param_take_tuning(&cache->list.items[i], values, script.path);
    *count = cache->list.count;
    return cache->list.items;
}

void gait_tuning_drop_overruled(gait_tuning *tuning)
{
    for (gait_role role = GAIT_ROLE_STYLE; role <= GAIT_ROLE_CAMERA; role++) {
        size_t count;
        gait_tuning_refresh(tuning, role);
        const gait_param *params = gait_tuning_params(tuning, role, &count);
        const char *script = gait_tuning_script(tuning, role).path;
        for (size_t i = 0; i < count; i++) {
            if (!params[i].differs)
                gait_script_map_remove(values_of(tuning, role), script, params[i].name);
        }
    }
}

double gait_tuning_reading(const gait_tuning *tuning, gait_role role, const char *name)
{
    gait_tunable script = gait_tuning_script(tuning, role);
    if (script.params == LUA_NOREF) return (double)NAN;
    lua_rawgeti(script.L, LUA_REGISTRYINDEX, script.params);
    double x = gait_params_reading(script.L, -1, name);
    lua_pop(script.L, 1);
    if (!isnan(x) || role != GAIT_ROLE_STYLE) return x;
    return gait_copies_reading(gait_viewer_lua(tuning->history->viewer),
                               gait_run_player(tuning->history->run)->style, name);
}

bool gait_tuning_holds(gait_tuning *tuning, gait_role role, const char *name)
{
    return gait_script_map_find(values_of(tuning, role), gait_tuning_script(tuning, role).path,
                                name) != NULL;
}

bool gait_tuning_move_to_copy(gait_tuning *tuning, const char *original, gait_error *error)
{
    gait_script_map *values = values_of(tuning, GAIT_ROLE_STYLE);
    for (size_t i = 0, count = values->entries.count; i < count; i++) {
        gait_script_entry entry = values->entries.items[i];
        if (strcmp(entry.script, original) != 0) continue;
        entry.script = gait_tuning_script(tuning, GAIT_ROLE_STYLE).path;
        if (!gait_script_map_put(values, entry, error)) return false;
    }
    gait_script_map_remove(values, original, NULL);
    gait_tuning_drop_overruled(tuning);
    tuning->copies++;
    return gait_tuning_apply(tuning, GAIT_ROLE_STYLE, error);
}

/* Looks in the roles from `first` to `last`. */
static const gait_param *find(gait_tuning *tuning, gait_role first, gait_role last,
                              const char *name, gait_role *found, gait_error *error)
{
    const char *names[2 * GAIT_MAX_PARAMS];
    size_t name_count = 0;
    for (*found = first; *found <= last; ++*found) {
        size_t count;
        const gait_param *params = gait_tuning_params(tuning, *found, &count);
        if (*found != GAIT_ROLE_LEVEL && !tuning->lists[*found].script) {
            gait_fail_memory(error);
            return NULL;
        }
        for (size_t i = 0; i < count; i++) {
            if (strcmp(params[i].name, name) == 0) return &params[i];
            names[name_count++] = params[i].name;
        }
    }
    gait_param_fail_unknown(name, names, name_count, error);
    return NULL;
}

const gait_param *gait_tuning_find(gait_tuning *tuning, gait_role role, const char *name,
                                   gait_error *error)
{
    gait_role found;
    return find(tuning, role, role, name, &found, error);
}

const gait_param *gait_tuning_find_either(gait_tuning *tuning, const char *name, gait_role *role,
                                          gait_error *error)
{
    static const char CAMERA[] = "camera.";
    bool cameras = strncmp(name, CAMERA, strlen(CAMERA)) == 0;
    return find(tuning, cameras ? GAIT_ROLE_CAMERA : GAIT_ROLE_STYLE, GAIT_ROLE_CAMERA,
                cameras ? name + strlen(CAMERA) : name, role, error);
}

bool gait_tuning_set(gait_tuning *tuning, gait_role role, const gait_param *param,
                     gait_param_value value, gait_error *error)
{
    if (tuning->history->read_only && role == GAIT_ROLE_STYLE) return gait_fail_replay(error);
    if (!gait_param_allows(param, value, error)) return false;

    const char *script = gait_tuning_script(tuning, role).path;
    if (gait_param_values_equal(value, param->file_value)) {
        gait_script_map_remove(values_of(tuning, role), script, param->name);
        return true;
    }
    gait_text bytes = {0};
    gait_tuned_encode(&bytes, param, value);
    gait_script_entry entry = {script, param->name, "", bytes.bytes, bytes.size, 0};
    bool set = bytes.failed ? gait_fail_memory(error)
                            : gait_script_map_put(values_of(tuning, role), entry, error) != NULL;
    gait_text_free(&bytes);
    return set;
}

bool gait_tuning_set_text(gait_tuning *tuning, gait_param_setting setting, gait_error *error)
{
    gait_role role;
    gait_param_value value;
    const gait_param *param = gait_tuning_find_either(tuning, setting.name, &role, error);
    return param && gait_param_parse(param, setting.value, &value, error) &&
           gait_tuning_set(tuning, role, param, value, error);
}

bool gait_tuning_apply(gait_tuning *tuning, gait_role role, gait_error *error)
{
    gait_history *history = tuning->history;
    /* The old value may have been the cause. */
    gait_problem_clear(history->problems,
                       role == GAIT_ROLE_CAMERA ? GAIT_PROBLEM_CAMERA : GAIT_PROBLEM_TICK);
    if (role == GAIT_ROLE_CAMERA) {
        return gait_camera_tune(gait_viewer_camera(history->viewer),
                                gait_viewer_lua(history->viewer), &tuning->camera, error);
    }
    if (gait_history_is_past(history)) history->behind = true;
    if (gait_history_is_past(history) || history->read_only) return true;
    gait_error why;
    return (gait_edit_begin(history, &why) &&
            gait_edit_end(history, gait_edit_catch_up_tuning(history, &why), GAIT_PROBLEM_LOAD,
                          &why)) ||
           gait_fail(error, why.status, "%s", why.message);
}

bool gait_tune(gait_tuning *tuning, gait_role role, const char *name, gait_param_value value,
               gait_error *error)
{
    const gait_param *param = gait_tuning_find(tuning, role, name, error);
    return param && gait_tuning_set(tuning, role, param, value, error) &&
           gait_tuning_apply(tuning, role, error);
}

bool gait_tune_text(gait_tuning *tuning, gait_param_setting setting, gait_error *error)
{
    gait_role role;
    return gait_tuning_find_either(tuning, setting.name, &role, error) &&
           gait_tuning_set_text(tuning, setting, error) && gait_tuning_apply(tuning, role, error);
}

void gait_tuning_free(gait_tuning *tuning)
{
    for (size_t role = 0; role < GAIT_COUNT(tuning->lists); role++) {
        gait_param_list *cache = &tuning->lists[role];
        empty_cache(cache);
        gait_array_free(NULL, &cache->strings);
        gait_array_free(NULL, &cache->list);
    }
    gait_script_map_free(&tuning->camera);
}
