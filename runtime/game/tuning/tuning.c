#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/problems.h"
#include "game/tuning/tuned.h"
#include "sim/params/table.h"
#include "sim/params/value.h"
#include "view/camera.h"
#include <string.h>

gait_tunable gait_tunable_of(const gait_game *game, gait_role role)
{
    const gait_frame_state *frame = &game->frame;
    const gait_style *style = gait_player(game->sim)->style;
    if (role == GAIT_ROLE_CAMERA && frame->path) {
        return (gait_tunable){frame->L, frame->path, frame->camera, frame->params};
    }
    if (role == GAIT_ROLE_STYLE && style) {
        return (gait_tunable){game->sim->L, style->path, style->table, style->params};
    }
    return (gait_tunable){frame->L, "", LUA_NOREF, LUA_NOREF};
}

static gait_ledger *ledger_of(gait_game *game, gait_role role)
{
    return role == GAIT_ROLE_CAMERA ? &game->camera_tuning : &game->tuning;
}

static void empty_cache(gait_param_cache *cache)
{
    for (size_t i = 0; i < cache->strings.count; i++)
        gait_string_free(NULL, cache->strings.items[i]);
    cache->strings.count = cache->list.count = 0;
    cache->script = NULL;
}

static bool keep(gait_param_cache *cache, const char **string)
{
    if (!gait_array_reserve(NULL, &cache->strings, cache->strings.count + 1)) return false;
    char *copy = gait_string_copy(NULL, *string);
    if (copy) *string = cache->strings.items[cache->strings.count++] = copy;
    return copy != NULL;
}

/* A copy, since the script's own may go back in time, or be taken back with an edit. */
static void fill_cache(gait_param_cache *cache, gait_tunable script)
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

void gait_tuned_refresh(gait_game *game, gait_role role)
{
    game->params[role].script = NULL;
}

const gait_param *gait_game_params(gait_game *game, gait_role role, size_t *count)
{
    *count = 0;
    if (role == GAIT_ROLE_LEVEL) return NULL;
    gait_param_cache *cache = &game->params[role];
    gait_tunable script = gait_tunable_of(game, role);
    if (!cache->script || strcmp(cache->script, script.path) != 0) fill_cache(cache, script);
    const gait_ledger *tuning =
        game->as_recorded && role == GAIT_ROLE_STYLE ? &game->sim->tuning : ledger_of(game, role);
    for (size_t i = 0; i < cache->list.count; i++) {
        gait_param *param = &cache->list.items[i];
        param->value = param->file_value;
        gait_tuned_decode(gait_ledger_find(tuning, script.path, param->name), param, &param->value);
        param->differs = !gait_param_values_equal(param->value, param->file_value);
    }
    *count = cache->list.count;
    return cache->list.items;
}

void gait_tuned_drop_overruled(gait_game *game)
{
    for (gait_role role = GAIT_ROLE_STYLE; role <= GAIT_ROLE_CAMERA; role++) {
        size_t count;
        gait_tuned_refresh(game, role);
        const gait_param *params = gait_game_params(game, role, &count);
        const char *script = gait_tunable_of(game, role).path;
        for (size_t i = 0; i < count; i++) {
            if (!params[i].differs)
                gait_ledger_remove(ledger_of(game, role), script, params[i].name);
        }
    }
}

/* Looks in the roles from `first` to `last`. */
static const gait_param *find(gait_game *game, gait_role first, gait_role last, const char *name,
                              gait_role *found, gait_error *error)
{
    const char *names[2 * GAIT_MAX_PARAMS];
    size_t name_count = 0;
    for (*found = first; *found <= last; ++*found) {
        size_t count;
        const gait_param *params = gait_game_params(game, *found, &count);
        if (*found != GAIT_ROLE_LEVEL && !game->params[*found].script) {
            gait_fail_memory(error);
            return NULL;
        }
        for (size_t i = 0; i < count; i++) {
            if (strcmp(params[i].name, name) == 0) return &params[i];
            names[name_count++] = params[i].name;
        }
    }
    const char *meant = gait_closest_name(name, names, name_count);
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "unknown parameter `%s`%s%s%s", name,
                   meant ? ": did you mean `" : "", meant ? meant : "", meant ? "`?" : "");
    return NULL;
}

const gait_param *gait_tuned_find(gait_game *game, gait_role role, const char *name,
                                  gait_error *error)
{
    gait_role found;
    return find(game, role, role, name, &found, error);
}

const gait_param *gait_tuned_find_either(gait_game *game, const char *name, gait_role *role,
                                         gait_error *error)
{
    static const char CAMERA[] = "camera.";
    bool cameras = strncmp(name, CAMERA, strlen(CAMERA)) == 0;
    return find(game, cameras ? GAIT_ROLE_CAMERA : GAIT_ROLE_STYLE, GAIT_ROLE_CAMERA,
                cameras ? name + strlen(CAMERA) : name, role, error);
}

bool gait_tuned_set(gait_game *game, gait_role role, const gait_param *param,
                    gait_param_value value, gait_error *error)
{
    if (game->as_recorded && role == GAIT_ROLE_STYLE) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "a replay cannot be changed");
    }
    bool is_text = param->kind == GAIT_PARAM_CHOICE || param->kind == GAIT_PARAM_TEXT;
    value.text[is_text ? sizeof value.text - 1 : 0] = '\0';
    if (is_text) value.number = 0.0;
    if (!gait_param_allows(param, value, error)) return false;

    const char *script = gait_tunable_of(game, role).path;
    if (gait_param_values_equal(value, param->file_value)) {
        gait_ledger_remove(ledger_of(game, role), script, param->name);
        return true;
    }
    gait_text bytes = {0};
    gait_tuned_encode(&bytes, param, value);
    gait_ledger_entry entry = {script, param->name, "", bytes.bytes, bytes.size, 0};
    bool set = bytes.failed ? gait_fail_memory(error)
                            : gait_ledger_put(ledger_of(game, role), entry, error) != NULL;
    gait_text_free(&bytes);
    return set;
}

bool gait_tuned_set_text(gait_game *game, gait_param_setting setting, gait_error *error)
{
    gait_role role;
    gait_param_value value;
    const gait_param *param = gait_tuned_find_either(game, setting.name, &role, error);
    return param && gait_param_parse(param, setting.value, &value, error) &&
           gait_tuned_set(game, role, param, value, error);
}

bool gait_tuned_apply(gait_game *game, gait_role role, gait_error *error)
{
    if (role == GAIT_ROLE_CAMERA) {
        gait_problem_clear(game, GAIT_PROBLEM_CAMERA);
        return gait_camera_tune(game, error);
    }
    /* The old value may have been the cause. */
    gait_problem_clear(game, GAIT_PROBLEM_TICK);
    if (gait_history_is_past(game)) game->history.behind = true;
    if (gait_history_is_past(game) || game->as_recorded) return true;
    gait_error why;
    return (gait_edit_begin(game, &why) &&
            gait_edit_end(game, gait_edit_catch_up_tuning(game, &why), GAIT_PROBLEM_LOAD, &why)) ||
           gait_fail(error, why.status, "%s", why.message);
}

bool gait_game_tune(gait_game *game, gait_role role, const char *name, gait_param_value value,
                    gait_error *error)
{
    const gait_param *param = gait_tuned_find(game, role, name, error);
    return param && gait_tuned_set(game, role, param, value, error) &&
           gait_tuned_apply(game, role, error);
}

bool gait_game_tune_text(gait_game *game, gait_param_setting setting, gait_error *error)
{
    gait_role role;
    return gait_tuned_find_either(game, setting.name, &role, error) &&
           gait_tuned_set_text(game, setting, error) && gait_tuned_apply(game, role, error);
}

void gait_tuned_free(gait_game *game)
{
    for (size_t role = 0; role < GAIT_COUNT(game->params); role++) {
        gait_param_cache *cache = &game->params[role];
        empty_cache(cache);
        gait_array_free(NULL, &cache->strings);
        gait_array_free(NULL, &cache->list);
    }
    gait_ledger_free(&game->tuning);
    gait_ledger_free(&game->camera_tuning);
}
