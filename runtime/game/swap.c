/* Choosing a game's scripts: at its start, and as it runs. */
#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "game/tuning/tuned.h"
#include "import/load.h"
#include "sim/scripts/level.h"
#include "sim/scripts/style.h"
#include "view/camera.h"
#include <string.h>

/* What messages call a level that was given as text. */
static const char LEVEL_SOURCE[] = "level source";

static const gait_entry_kind KINDS[] = {GAIT_ENTRY_STYLE, GAIT_ENTRY_CAMERA, GAIT_ENTRY_LEVEL};

static bool edit(gait_game *game, gait_record_kind kind, const char *script, gait_error *error)
{
    return gait_edit_do(game, (gait_record){.kind = kind, .script = script}, error);
}

typedef struct {
    const char *level;
    gait_path style;
} level_peek;

static void peek_at_level(lua_State *L, void *user)
{
    level_peek *peek = user;
    gait_run_script_file(gait_game_of(L), L, peek->level, GAIT_LOADING_COPY);
    if (lua_istable(L, -1) && lua_getfield(L, -1, "style") == LUA_TSTRING) {
        gait_path_format(&peek->style, "%s", lua_tostring(L, -1));
    }
}

/* A name that a script gave is that script's fault, and not wrong usage. */
static bool resolve_for(gait_game *game, const char *script, gait_role role, const char *name,
                        gait_path *path, gait_error *error)
{
    return gait_sources_resolve(game, script, KINDS[role], name, path, error) ||
           gait_fail(error, GAIT_ERROR_SCRIPT, "%s: %s", script, error->message);
}

static bool find_first_style(gait_game *game, const char *level, gait_path *path, gait_error *error)
{
    const char *name = game->desc.style;
    if (!name && *level && !gait_is_model_path(level)) {
        level_peek peek = {level, {""}};
        /* If it does not load, that is reported when it is built. */
        game->quiet = true;
        gait_script_protect(game->frame.L, peek_at_level, &peek, error);
        game->quiet = false;
        if (*peek.style.text) {
            return resolve_for(game, level, GAIT_ROLE_STYLE, peek.style.text, path, error);
        }
    }
    return gait_catalog_resolve(GAIT_ENTRY_STYLE, name ? name : "classic", path, error);
}

static bool find_described_level(gait_game *game, gait_path *path, gait_error *error)
{
    const gait_game_desc *desc = &game->desc;
    if (desc->level_source) {
        gait_path_format(path, "%s", LEVEL_SOURCE);
        return gait_sources_supply(game, LEVEL_SOURCE, desc->level_source, error);
    }
    return !desc->level || gait_catalog_resolve(GAIT_ENTRY_LEVEL, desc->level, path, error);
}

static bool find_default_level(gait_game *game, gait_path *path, gait_error *error)
{
    const gait_style *style = gait_player(game->sim)->style;
    if (style->level)
        return resolve_for(game, style->path, GAIT_ROLE_LEVEL, style->level, path, error);
    const char *name = game->desc.default_level ? game->desc.default_level : "flat";
    return gait_catalog_resolve(GAIT_ENTRY_LEVEL, name, path, error);
}

static bool load_first_scripts(gait_game *game, gait_error *error)
{
    const gait_game_desc *desc = &game->desc;
    gait_path level = {""}, style, camera;
    gait_record rate = {.kind = GAIT_RECORD_FIX_RATE, .number = gait_double_to_bits(desc->rate)};
    bool loaded =
        find_described_level(game, &level, error) &&
        find_first_style(game, level.text, &style, error) &&
        (!desc->camera || gait_catalog_resolve(GAIT_ENTRY_CAMERA, desc->camera, &camera, error)) &&
        (desc->rate == 0.0 || gait_edit_do(game, rate, error)) &&
        edit(game, GAIT_RECORD_STYLE, style.text, error) &&
        gait_camera_update(game, desc->camera ? camera.text : NULL, error);

    gait_tuned_refresh(game, GAIT_ROLE_STYLE);
    for (size_t i = 0; loaded && i < desc->param_count; i++) {
        loaded = gait_tuned_set_text(game, desc->params[i], error);
    }
    return loaded && gait_camera_tune(game, error) && gait_edit_catch_up_tuning(game, error) &&
           (*level.text || find_default_level(game, &level, error)) &&
           gait_level_prepare(game, level.text, true, error) &&
           edit(game, GAIT_RECORD_LEVEL, level.text, error);
}

bool gait_game_begin(gait_game *game, gait_error *error)
{
    if (!gait_edit_begin(game, error)) return false;
    if (gait_edit_end(game, load_first_scripts(game, error), GAIT_PROBLEM_LOAD, error)) {
        gait_problem_clear_all(game);
        return true;
    }
    gait_ledger_free(&game->sources);
    gait_tuned_refresh(game, GAIT_ROLE_STYLE);
    return false;
}

static void drop_if_changed(gait_game *game, const char *script)
{
    for (size_t i = 0; i < game->sources.entries.count; i++) {
        const gait_ledger_entry *entry = &game->sources.entries.items[i];
        if (strcmp(entry->script, script) != 0 || !gait_sources_changed(game, entry)) continue;
        gait_sources_drop(game, script);
        return;
    }
}

static bool swap_in_simulation(gait_game *game, gait_role role, const char *path, gait_error *error)
{
    if (!gait_edit_begin(game, error)) return false;
    bool is_style = role == GAIT_ROLE_STYLE;
    bool swapped = (is_style || gait_level_prepare(game, path, false, error)) &&
                   gait_edit_catch_up_code(game, path, error) &&
                   edit(game, is_style ? GAIT_RECORD_STYLE : GAIT_RECORD_LEVEL, path, error) &&
                   gait_camera_update(game, NULL, error);
    return gait_edit_end(game, swapped, GAIT_PROBLEM_LOAD, error);
}

/* A game that is waiting for a fix starts with this script in place of the broken one. */
static bool begin_with(gait_game *game, gait_role role, const char *path, gait_error *error)
{
    const char **names[] = {&game->desc.style, &game->desc.camera, &game->desc.level};
    const char *described = *names[role];
    *names[role] = path;
    gait_history_resume(game);
    bool begun = gait_game_begin(game, error);
    *names[role] = described;
    return begun;
}

static bool swap(gait_game *game, gait_role role, const char *name, gait_error *error)
{
    if (game->recording && role != GAIT_ROLE_CAMERA) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "a replay cannot be changed");
    }
    gait_path path;
    if (!gait_catalog_resolve(KINDS[role], name, &path, error)) return false;
    if (!gait_game_has_begun(game)) return begin_with(game, role, path.text, error);

    gait_ledger before = {0};
    bool swapped = gait_ledger_merge(&before, &game->sources, error);
    if (swapped) {
        if (role != GAIT_ROLE_CAMERA) gait_history_resume(game);
        drop_if_changed(game, path.text);
        swapped = role == GAIT_ROLE_CAMERA ? gait_camera_update(game, path.text, error)
                                           : swap_in_simulation(game, role, path.text, error);
        if (!swapped) gait_ledger_trade(&game->sources, &before);
    }
    gait_ledger_free(&before);
    return swapped;
}

bool gait_game_swap(gait_game *game, gait_role role, const char *name, gait_error *error)
{
    gait_error why;
    gait_problem shown = game->problems[GAIT_PROBLEM_LOAD];
    if (!swap(game, role, name, &why)) {
        /* The game does not use that script, so no save would take its error off the screen. */
        if (gait_game_has_begun(game)) game->problems[GAIT_PROBLEM_LOAD] = shown;
        return gait_fail(error, why.status, "%s", why.message);
    }
    gait_problem_clear(game, GAIT_PROBLEM_LOAD);
    gait_problem_clear(game, GAIT_PROBLEM_CAMERA);
    if (role != GAIT_ROLE_CAMERA) gait_problem_clear_all(game);
    gait_watches_hide(game->frame.L);
    gait_frame_forget_twins(game);
    gait_tuned_refresh(game, GAIT_ROLE_STYLE);
    return true;
}

bool gait_game_respawn(gait_game *game)
{
    if (game->recording || !gait_game_has_begun(game)) return false;
    gait_history_resume(game);
    gait_error error;
    if (!gait_edit_begin(game, &error)) return false;
    /* After an edit to `start`, the state that an error stumbles on may be an actor's. */
    gait_record record = {.kind = GAIT_RECORD_RESPAWN,
                          .number = gait_problem_has(game, GAIT_PROBLEM_TICK)};
    gait_problem_clear(game, GAIT_PROBLEM_TICK);
    return gait_edit_end(game, gait_edit_do(game, record, &error), GAIT_PROBLEM_TICK, &error);
}
