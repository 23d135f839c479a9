#include "game/swap.h"

#include "game/camera.h"
#include "game/history/edit.h"
#include "game/mods/style_name.h"
#include "game/reload/sources.h"
#include "game/state.h"
#include "game/tuning/presets.h"
#include "script/files/locate.h"
#include "sim/scripts/definition.h"
#include "sim/scripts/watches.h"
#include <string.h>

/* What messages call a level that was given as text. */
static const char LEVEL_SOURCE[] = "level source";

static bool edit(gait_game *game, gait_record_kind kind, const char *script, gait_error *error)
{
    return gait_run_add_edit(&game->run, (gait_record){.kind = kind, .script = script}, error);
}

bool gait_game_prepare_level(gait_game *game, const char *path, const gait_game_desc *desc,
                             gait_error *error)
{
    if (!gait_is_model_path(path)) return true;
    game->model_is_as_described = desc->level_scale > 0.0 || desc->level_up || desc->level_layer;
    gait_text text = {0};
    gait_text_format(&text, "return require(\"lib.model_level\")(");
    gait_text_add_quoted(&text, gait_path_name(path), '"');
    gait_text_format(&text, ", { scale = ");
    double scale = desc->level_scale > 0.0 ? desc->level_scale : 1.0;
    gait_param_value_write(&text, gait_param_number(scale), '"');
    const char *names[] = {"up", "layer"}, *values[] = {desc->level_up, desc->level_layer};
    for (size_t i = 0; i < GAIT_COUNT(names); i++) {
        if (!values[i]) continue;
        gait_text_format(&text, ", %s = ", names[i]);
        gait_text_add_quoted(&text, values[i], '"');
    }
    gait_text_format(&text, " })\n");
    bool supplied = text.failed ? gait_fail_memory(error)
                                : gait_files_supply(&game->files, path, text.bytes, error);
    gait_text_free(&text);
    return supplied;
}

gait_game_desc gait_game_model_options(const gait_game *game)
{
    return game->model_is_as_described ? game->desc : (gait_game_desc){0};
}

typedef struct {
    const char *level;
    gait_path style;
} level_peek;

static void peek_at_level(lua_State *L, void *user)
{
    level_peek *peek = user;
    gait_definition_run(L, peek->level, GAIT_LOADING_COPY);
    if (lua_istable(L, -1) && lua_getfield(L, -1, "style") == LUA_TSTRING) {
        gait_path_format(&peek->style, "%s", lua_tostring(L, -1));
    }
}

/* A name that a script gave is that script's fault, and not wrong usage. */
static bool resolve_for(gait_game *game, const char *script, gait_role role, const char *name,
                        gait_path *path, gait_error *error)
{
    return gait_files_resolve(&game->files, script, role, name, path, error) ||
           gait_fail(error, GAIT_ERROR_SCRIPT, "%s: %s", script, error->message);
}

static bool find_first_style(gait_game *game, const gait_style_name *asked, const char *level,
                             gait_path *path, gait_error *error)
{
    const char *name = asked->preset ? asked->style.text : game->desc.style;
    if (asked->preset && !*name) name = NULL;
    if (!name && *level && !gait_is_model_path(level)) {
        level_peek peek = {level, {""}};
        /* If it does not load, that is reported when it is built. */
        game->outputs.quiet = true;
        gait_script_protect(gait_viewer_lua(game->viewer), peek_at_level, &peek, error);
        game->outputs.quiet = false;
        if (*peek.style.text) {
            return resolve_for(game, level, GAIT_ROLE_STYLE, peek.style.text, path, error);
        }
    }
    return gait_catalog_resolve(GAIT_ROLE_STYLE, name ? name : "classic", path, error);
}

static void confine_level(gait_game *game, const gait_path *level, const char *mod)
{
    game->files.mods_level = *level;
    gait_path_format(&game->files.mod, "%s", mod);
}

static bool find_described_level(gait_game *game, gait_path *path, gait_error *error)
{
    const gait_game_desc *desc = &game->desc;
    if (desc->level_source) {
        return (gait_path_join(path, desc->source_folder ? desc->source_folder : "",
                               LEVEL_SOURCE) ||
                gait_fail(error, GAIT_ERROR_LIMIT, "the path is too long")) &&
               gait_files_supply(&game->files, path->text, desc->level_source, error);
    }
    if (desc->level && !gait_catalog_resolve(GAIT_ROLE_LEVEL, desc->level, path, error))
        return false;
    if (desc->level_mod) confine_level(game, path, desc->level_mod);
    return true;
}

static bool find_default_level(gait_game *game, gait_path *path, gait_error *error)
{
    const gait_style *style = gait_run_player(&game->run)->style;
    if (style->level) {
        if (!resolve_for(game, style->path, GAIT_ROLE_LEVEL, style->level, path, error))
            return false;
        confine_level(game, path, gait_source_root(style->path).text);
        return true;
    }
    const char *name = game->desc.default_level ? game->desc.default_level : "flat";
    return gait_catalog_resolve(GAIT_ROLE_LEVEL, name, path, error);
}

static bool load_first_scripts(gait_game *game, gait_error *error)
{
    const gait_game_desc *desc = &game->desc;
    gait_path level = {""}, style, camera;
    gait_style_name asked = gait_style_name_split(desc->style);
    gait_record rate = {.kind = GAIT_RECORD_FIX_RATE, .number = gait_double_to_bits(desc->rate)};
    bool loaded =
        find_described_level(game, &level, error) &&
        find_first_style(game, &asked, level.text, &style, error) &&
        (!desc->camera || gait_catalog_resolve(GAIT_ROLE_CAMERA, desc->camera, &camera, error)) &&
        (desc->rate == 0.0 || gait_run_add_edit(&game->run, rate, error)) &&
        edit(game, GAIT_RECORD_STYLE, style.text, error) &&
        gait_preset_start_with(&game->tuning, asked.preset, error) &&
        gait_game_update_camera(game, desc->camera ? camera.text : NULL, error);

    gait_tuning_refresh(&game->tuning, GAIT_ROLE_STYLE);
    for (size_t i = 0; loaded && i < desc->param_count; i++) {
        loaded = gait_tuning_set_text(&game->tuning, desc->params[i], error);
    }
    return loaded && gait_tuning_apply(&game->tuning, GAIT_ROLE_CAMERA, error) &&
           gait_edit_catch_up_tuning(&game->history, error) &&
           (*level.text || find_default_level(game, &level, error)) &&
           gait_game_prepare_level(game, level.text, desc, error) &&
           edit(game, GAIT_RECORD_LEVEL, level.text, error);
}

bool gait_game_begin(gait_game *game, gait_error *error)
{
    if (!gait_edit_begin(&game->history, error)) return false;
    if (gait_edit_end(&game->history, load_first_scripts(game, error), GAIT_PROBLEM_LOAD, error)) {
        gait_problem_clear_all(&game->problems);
        return true;
    }
    gait_script_map_free(&game->files.latest);
    gait_tuning_refresh(&game->tuning, GAIT_ROLE_STYLE);
    return false;
}

static void drop_if_changed(gait_game *game, const char *script)
{
    for (size_t i = 0; i < game->files.latest.entries.count; i++) {
        const gait_script_entry *entry = &game->files.latest.entries.items[i];
        if (strcmp(entry->script, script) != 0 || !gait_files_changed(&game->files, entry))
            continue;
        gait_files_drop(&game->files, script);
        return;
    }
}

static bool swap_in_simulation(gait_game *game, gait_role role, const char *path,
                               const char *preset, gait_error *error)
{
    if (!gait_edit_begin(&game->history, error)) return false;
    bool is_style = role == GAIT_ROLE_STYLE;
    bool swapped = (is_style || gait_game_prepare_level(game, path, &(gait_game_desc){0}, error)) &&
                   gait_edit_catch_up_code(&game->history, path, error) &&
                   edit(game, is_style ? GAIT_RECORD_STYLE : GAIT_RECORD_LEVEL, path, error) &&
                   gait_preset_start_with(&game->tuning, preset, error) &&
                   gait_game_update_camera(game, NULL, error);
    return gait_edit_end(&game->history, swapped, GAIT_PROBLEM_LOAD, error);
}

/* A game that is waiting for a fix starts with this script in place of the broken one. */
static bool begin_with(gait_game *game, gait_role role, const char *path, gait_error *error)
{
    const char **names[] = {&game->desc.style, &game->desc.camera, &game->desc.level};
    gait_game_desc described = game->desc;
    *names[role] = path;
    if (role == GAIT_ROLE_LEVEL) game->desc.level_mod = NULL;
    gait_edit_resume(&game->history);
    bool begun = gait_game_begin(game, error);
    game->desc = described;
    return begun;
}

static bool swap(gait_game *game, gait_role role, const char *name, gait_error *error)
{
    if (role != GAIT_ROLE_CAMERA && !gait_edit_allowed(&game->history, error)) return false;
    gait_path path;
    gait_style_name asked = gait_style_name_split(role == GAIT_ROLE_STYLE ? name : NULL);
    if (!gait_catalog_resolve(role, asked.preset ? asked.style.text : name, &path, error))
        return false;
    if (!gait_run_has_begun(&game->run)) return begin_with(game, role, name, error);

    gait_script_map before = {0};
    bool swapped = gait_script_map_merge(&before, &game->files.latest, error);
    if (swapped) {
        if (role != GAIT_ROLE_CAMERA) gait_edit_resume(&game->history);
        drop_if_changed(game, path.text);
        swapped = role == GAIT_ROLE_CAMERA
                      ? gait_game_update_camera(game, path.text, error)
                      : swap_in_simulation(game, role, path.text, asked.preset, error);
        if (!swapped) gait_script_map_swap(&game->files.latest, &before);
    }
    gait_script_map_free(&before);
    return swapped;
}

bool gait_game_swap(gait_game *game, gait_role role, const char *name, gait_error *error)
{
    gait_error why;
    gait_problem shown = game->problems.kinds[GAIT_PROBLEM_LOAD];
    if (!swap(game, role, name, &why)) {
        /* The game does not use that script, so no save would take its error off the screen. */
        if (gait_run_has_begun(&game->run)) game->problems.kinds[GAIT_PROBLEM_LOAD] = shown;
        return gait_fail(error, why.status, "%s", why.message);
    }
    gait_problem_clear(&game->problems, GAIT_PROBLEM_LOAD);
    gait_problem_clear(&game->problems, GAIT_PROBLEM_CAMERA);
    if (role != GAIT_ROLE_CAMERA) gait_problem_clear_all(&game->problems);
    gait_watches_hide(gait_viewer_lua(game->viewer));
    gait_viewer_forget_scripts(game->viewer);
    gait_tuning_refresh(&game->tuning, GAIT_ROLE_STYLE);
    return true;
}

bool gait_game_respawn(gait_game *game)
{
    if (game->files.recording || !gait_run_has_begun(&game->run)) return false;
    gait_edit_resume(&game->history);
    gait_error error;
    if (!gait_edit_begin(&game->history, &error)) return false;
    /* After an edit to `start`, the state that an error stumbles on may be an actor's. */
    gait_record record = {.kind = GAIT_RECORD_RESPAWN,
                          .number = gait_problem_has(&game->problems, GAIT_PROBLEM_TICK)};
    gait_problem_clear(&game->problems, GAIT_PROBLEM_TICK);
    return gait_edit_end(&game->history, gait_run_add_edit(&game->run, record, &error),
                         GAIT_PROBLEM_TICK, &error);
}
