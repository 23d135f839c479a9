#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "sim/actors/actor.h"
#include "sim/scripts/level.h"
#include "sim/scripts/style.h"
#include "sim/scripts/tasks.h"
#include <string.h>

static void update_rate(gait_simulation *sim)
{
    const gait_style *style = gait_player(sim)->style;
    double rate = sim->fixed_rate > 0.0 ? sim->fixed_rate : style ? style->rate : sim->rate;
    if (rate == sim->rate) return;
    sim->rate_time = gait_simulation_time(sim);
    sim->rate_tick = sim->ticks;
    sim->rate = rate;
}

static void swap_style(gait_game *game, lua_State *L, const char *path)
{
    gait_actor *player = gait_player(game->sim);
    gait_clear_made_by(game, L, GAIT_OWNER_PLAYER);
    gait_watches_hide(L);
    gait_style_free(game, L, player->style);
    player->style = NULL;

    gait_act_as(game, L, GAIT_OWNER_PLAYER);
    player->style = gait_style_load(game, L, path, false);
    gait_style_tune(game, L, player->style);
    update_rate(game->sim);
    if (!gait_game_has_begun(game)) return;
    gait_events_restart(&game->sim->scene->dynamics, player->id);
    gait_actor_make_room(game, player);
    gait_actor_start(game, L, player);
}

static void reload_players_style(gait_game *game, lua_State *L)
{
    gait_actor *player = gait_player(game->sim);
    gait_style_capsule before = player->style->capsule;
    gait_tasks_stop_made_by(&game->sim->tasks, L, GAIT_OWNER_PLAYER, true);
    gait_act_as(game, L, GAIT_OWNER_PLAYER);
    gait_style_reload(game, L, player->style);
    gait_style_tune(game, L, player->style);
    gait_actor_refit(game, player, before);
    update_rate(game->sim);
}

/* One that no actor has is left until it is next asked for. */
static void reload_shared_styles(gait_game *game, lua_State *L)
{
    gait_simulation *sim = game->sim;
    gait_act_as(game, L, GAIT_OWNER_LEVEL);
    for (size_t i = 1; i < sim->actors.count; i++) {
        gait_style *style = sim->actors.items[i]->style;
        if (!style || !style->stale) continue;
        gait_style_capsule before = style->capsule;
        gait_style_shared(game, L, style->path);
        for (size_t user = i; user < sim->actors.count; user++) {
            gait_actor *actor = sim->actors.items[user];
            if (actor->style == style) gait_actor_refit(game, actor, before);
        }
    }
}

static void reload_stale(gait_game *game, lua_State *L)
{
    if (gait_player(game->sim)->style->stale) reload_players_style(game, L);
    reload_shared_styles(game, L);
    if (game->sim->level.stale) gait_level_reload(game, L);
}

static void respawn_actors(gait_game *game, lua_State *L)
{
    for (size_t i = 1, count = game->sim->actors.count; i < count; i++) {
        gait_actor *actor = game->sim->actors.items[i];
        gait_actor_place(game, L, actor);
        gait_actor_start(game, L, actor);
    }
}

static void run_scripts(lua_State *L, void *user)
{
    gait_game *game = gait_game_of(L);
    const gait_record *record = user;
    gait_actor *player = gait_player(game->sim);
    if (record->kind == GAIT_RECORD_STYLE) swap_style(game, L, record->script);
    if (record->kind == GAIT_RECORD_LEVEL) gait_level_enter(game, L, record->script);
    if (record->kind == GAIT_RECORD_RELOAD) reload_stale(game, L);
    if (record->kind == GAIT_RECORD_RESPAWN) {
        gait_actor_place(game, L, player);
        gait_actor_start(game, L, player);
        if (record->number != 0) respawn_actors(game, L);
    }
    gait_actors_sweep(game, L);
}

static void stop_style(lua_State *L, void *game)
{
    gait_actor_call(game, L, gait_player(((gait_game *)game)->sim), "stop", 0);
}

static bool apply_with_scripts(gait_game *game, const gait_record *record, gait_error *error)
{
    gait_simulation *sim = game->sim;
    bool has_style = gait_player(sim)->style, begun = gait_game_has_begun(game);
    if (record->kind != GAIT_RECORD_STYLE &&
        (!has_style || (record->kind == GAIT_RECORD_RESPAWN && !begun))) {
        return record->kind == GAIT_RECORD_RELOAD ||
               gait_fail(error, GAIT_ERROR_FILE, "the game has not begun");
    }
    /* A broken `stop` must not keep the player in a broken style. */
    if (record->kind != GAIT_RECORD_RELOAD && begun) {
        gait_error ignored;
        if (!gait_script_protect(sim->L, stop_style, game, &ignored)) {
            gait_emit_log(game, ignored.message);
        }
    }
    bool builds = record->kind == GAIT_RECORD_LEVEL ||
                  (record->kind == GAIT_RECORD_RELOAD && sim->level.stale);
    game->edit_loaded = game->edit_loaded || record->kind != GAIT_RECORD_RESPAWN;
    gait_script_begin(sim->script, builds ? GAIT_BUDGET_BUILD : GAIT_BUDGET_TICK);
    bool done = gait_script_protect(sim->L, run_scripts, (void *)record, error);
    gait_script_end(sim->script);
    /* Replaced code is old garbage, which would otherwise be copied into every keyframe. */
    if (done && begun && record->kind != GAIT_RECORD_RESPAWN) lua_gc(sim->L, LUA_GCCOLLECT);
    return done;
}

static void mark_stale(gait_style *style, const char *script)
{
    if (style && strcmp(style->path, script) == 0) style->stale = true;
}

static bool forget(gait_simulation *sim, const char *script, gait_error *error)
{
    mark_stale(gait_player(sim)->style, script);
    for (size_t i = 0; i < sim->shared_styles.count; i++) {
        mark_stale(sim->shared_styles.items[i], script);
    }
    if (sim->level.path && strcmp(sim->level.path, script) == 0) sim->level.stale = true;
    return gait_sources_forget(sim, script, error);
}

static void tune_players_style(lua_State *L, void *game)
{
    gait_style_tune(game, L, gait_player(((gait_game *)game)->sim)->style);
}

static bool tune(gait_game *game, const gait_record *record, gait_error *error)
{
    gait_simulation *sim = game->sim;
    gait_ledger_entry entry = {record->script, record->name, "", record->data, record->size, 0};
    if (record->size == 0) {
        gait_ledger_remove(&sim->tuning, record->script, record->name);
    } else if (!gait_ledger_put(&sim->tuning, entry, error)) {
        return false;
    }
    return !gait_player(sim)->style || gait_script_protect(sim->L, tune_players_style, game, error);
}

static bool set_rate(gait_simulation *sim, const gait_record *record, gait_error *error)
{
    double rate = gait_double_from_bits(record->number);
    if (!(rate >= GAIT_MIN_RATE && rate <= GAIT_MAX_RATE)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "the tick rate must be from %d to %d, not %g",
                         GAIT_MIN_RATE, GAIT_MAX_RATE, rate);
    }
    *(record->kind == GAIT_RECORD_RATE ? &sim->journalled_rate : &sim->fixed_rate) = rate;
    update_rate(sim);
    return true;
}

bool gait_edit_apply(gait_game *game, const gait_record *record, gait_error *error)
{
    gait_simulation *sim = game->sim;
    game->version++;
    switch (record->kind) {
    case GAIT_RECORD_SOURCE: return gait_sources_apply(sim, record, error);
    case GAIT_RECORD_FORGET: return forget(sim, record->script, error);
    case GAIT_RECORD_TUNE: return tune(game, record, error);
    case GAIT_RECORD_FIX_RATE:
    case GAIT_RECORD_RATE: return set_rate(sim, record, error);
    case GAIT_RECORD_CALL: gait_edit_apply_call(game, record, NULL); return true;
    case GAIT_RECORD_STOP_TASK: gait_task_stop(&sim->tasks, sim->L, record->number); return true;
    case GAIT_RECORD_RELOAD:
    case GAIT_RECORD_STYLE:
    case GAIT_RECORD_LEVEL:
    case GAIT_RECORD_RESPAWN: return apply_with_scripts(game, record, error);
    default: return true;
    }
}

bool gait_edit_begin(gait_game *game, gait_error *error)
{
    game->journal_before_edit = gait_journal_end(&game->journal);
    game->edit_loaded = game->sim->view_placed = false;
    return gait_arena_save(game->arena, &game->before_edit) || gait_fail_memory(error);
}

bool gait_edit_do(gait_game *game, gait_record record, gait_error *error)
{
    /* The sources that an edit reads are journalled as it runs, and so come before it. Those that
     * a call reads come after it, as a trusted script's binding makes the call itself. */
    if (record.kind == GAIT_RECORD_CALL) {
        return gait_journal_add(&game->journal, &record, error) &&
               gait_edit_apply(game, &record, error);
    }
    return gait_edit_apply(game, &record, error) &&
           gait_journal_add(&game->journal, &record, error);
}

void gait_edit_commit(gait_game *game)
{
    if (game->sim->view_placed) gait_history_turn_view(game);
    gait_history_after_edit(game);
}

void gait_edit_undo(gait_game *game)
{
    gait_arena_restore(game->arena, &game->before_edit);
    gait_journal_cut(&game->journal, game->journal_before_edit);
    game->version++;
}

bool gait_edit_end(gait_game *game, bool done, gait_problem_kind kind, const gait_error *error)
{
    if (done) {
        gait_edit_commit(game);
    } else {
        gait_problem_show(game, kind, error->message);
        gait_edit_undo(game);
    }
    return done;
}

bool gait_edit_catch_up_code(gait_game *game, const char *only, gait_error *error)
{
    const gait_ledger *sources = &game->sim->sources;
    bool any = false;
    for (size_t i = 0; i < sources->entries.count;) {
        const gait_ledger_entry *entry = &sources->entries.items[i];
        if ((only && strcmp(entry->script, only) != 0) ||
            gait_ledger_agrees(&game->sources, entry)) {
            i++;
            continue;
        }
        gait_path script;
        gait_path_format(&script, "%s", entry->script);
        gait_record record = {.kind = GAIT_RECORD_FORGET, .script = script.text};
        if (!gait_edit_do(game, record, error)) return false;
        any = true;
        i = 0;
    }
    return !any || gait_edit_do(game, (gait_record){.kind = GAIT_RECORD_RELOAD}, error);
}

bool gait_edit_catch_up_tuning(gait_game *game, gait_error *error)
{
    const gait_ledger *applied = &game->sim->tuning;
    for (size_t i = applied->entries.count; i-- > 0;) {
        const gait_ledger_entry *entry = &applied->entries.items[i];
        if (gait_ledger_find(&game->tuning, entry->script, entry->name)) continue;
        /* Journalled first, as doing it frees its strings. */
        gait_record record = {
            .kind = GAIT_RECORD_TUNE, .script = entry->script, .name = entry->name};
        if (!gait_journal_add(&game->journal, &record, error)) return false;
        if (!gait_edit_apply(game, &record, error)) return false;
    }
    for (size_t i = 0; i < game->tuning.entries.count; i++) {
        const gait_ledger_entry *entry = &game->tuning.entries.items[i];
        if (gait_ledger_agrees(applied, entry)) continue;
        gait_record record = {.kind = GAIT_RECORD_TUNE,
                              .script = entry->script,
                              .name = entry->name,
                              .data = entry->bytes,
                              .size = entry->size};
        if (!gait_edit_do(game, record, error)) return false;
    }
    return true;
}

bool gait_edit_catch_up(gait_game *game, gait_error *error)
{
    return gait_edit_catch_up_tuning(game, error) && gait_edit_catch_up_code(game, NULL, error);
}
