#include "sim/edit.h"

#include "sim/scene/entities.h"
#include "sim/scripts/watches.h"
#include "sim/state.h"
#include <inttypes.h>
#include <string.h>

/* The part of an edit that runs scripts. */
typedef struct {
    gait_sim_state *state;
    gait_actor *player; /* NULL if it is about no player */
    const void *argument;
} edit;

/* The registry key of the last outside call's result. */
static const char RESULT;

static gait_actor *find_player(const gait_sim *sim, uint32_t number, gait_error *error)
{
    gait_actor *player =
        gait_owner_is_player(number) ? gait_actor_find(&sim->state->actors, number) : NULL;
    if (!player) gait_error_set(error, GAIT_ERROR_ARGUMENT, "there is no player %" PRIu32, number);
    return player;
}

static void sweep(lua_State *L, void *actors)
{
    gait_actors_sweep(actors, L);
}

static bool run(gait_sim *sim, gait_budget budget, void (*change)(lua_State *L, void *user),
                gait_actor *player, const void *argument, gait_error *error)
{
    sim->version++;
    gait_script_begin(sim->script, budget);
    bool done = gait_script_protect(sim->L, change, &(edit){sim->state, player, argument}, error);
    gait_script_end(sim->script);
    return gait_script_protect(sim->L, sweep, &sim->state->actors, done ? error : NULL) && done;
}

/* Replaced code is old garbage, which is copied into every snapshot until a full collection. That
 * visits everyone's memory, so it is not run for the code of one player among many. */
static bool replace_code(gait_sim *sim, gait_budget budget, void (*change)(lua_State *, void *),
                         gait_actor *player, const void *argument, gait_error *error)
{
    enum { MANY_PLAYERS = 8 };
    bool frees_much =
        sim->state->level.entered && (!player || sim->state->actors.player_count < MANY_PLAYERS);
    if (!run(sim, budget, change, player, argument, error)) return false;
    if (frees_much) lua_gc(sim->L, LUA_GCCOLLECT);
    return true;
}

static void call_stop(lua_State *L, void *user)
{
    const edit *self = user;
    gait_actor_stop(&self->state->actors, L, self->player);
}

/* A broken `stop` is only logged: it must not keep the player in a broken style. */
static void stop_style(gait_sim *sim, gait_actor *player)
{
    gait_error error;
    if (sim->state->level.entered &&
        !gait_script_protect(sim->L, call_stop, &(edit){sim->state, player, NULL}, &error)) {
        gait_context_say(&sim->context, GAIT_LINE_LOG, error.message);
    }
}

/* ---- Players ---- */

static void add_player(lua_State *L, void *user)
{
    gait_sim_state *state = ((edit *)user)->state;
    gait_actor_create(&state->actors, L, true, state->level.spawn, state->level.spawn_yaw);
}

uint32_t gait_sim_add_player(gait_sim *sim, gait_error *error)
{
    bool added = run(sim, GAIT_BUDGET_TICK, add_player, NULL, NULL, error);
    return added ? sim->state->actors.players_made : 0;
}

static void remove_player(lua_State *L, void *user)
{
    (void)L;
    const edit *self = user;
    gait_scene_remove(self->state->actors.scene, self->player->id);
}

bool gait_sim_remove_player(gait_sim *sim, uint32_t player, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    if (!actor) return false;
    stop_style(sim, actor);
    return run(sim, GAIT_BUDGET_TICK, remove_player, actor, NULL, error);
}

static void load_style(lua_State *L, void *user)
{
    const edit *self = user;
    gait_actors *actors = &self->state->actors;
    gait_actor *player = self->player;
    gait_clear_owned_by(actors, L, player->number);
    gait_watches_hide(L);
    gait_style_free(actors->styles, L, player->style);
    player->style = NULL;
    player->failed = player->must_start = false;
    if (!self->argument) {
        gait_scene *scene = actors->scene;
        gait_scene_listen(scene, player->id,
                          gait_scene_properties(scene, player->id)->callback_events, 0);
        player->animator.count = 0;
        lua_newtable(L);
        lua_rawseti(L, LUA_REGISTRYINDEX, player->state);
        return;
    }

    gait_act_as(actors, L, player->number);
    player->style = gait_style_load(actors->styles, L, self->argument);
    gait_style_tune(L, player->style, &player->tuning);
}

static void set_style(lua_State *L, void *user)
{
    const edit *self = user;
    gait_actors *actors = &self->state->actors;
    gait_actor *player = self->player;
    load_style(L, user);
    if (!player->style || !self->state->level.entered) return;
    gait_events_restart(&actors->scene->dynamics, player->id);
    gait_actor_make_room(actors, player);
    gait_actor_start(actors, L, player);
}

bool gait_sim_set_style(gait_sim *sim, uint32_t player, const char *path, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    if (!actor) return false;
    stop_style(sim, actor);
    return replace_code(sim, GAIT_BUDGET_TICK, set_style, actor, path, error);
}

bool gait_sim_load_style(gait_sim *sim, uint32_t player, const char *path, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    return actor && run(sim, GAIT_BUDGET_TICK, load_style, actor, path, error);
}

static void start_player(lua_State *L, void *user)
{
    const edit *self = user;
    gait_actor_restart(&self->state->actors, L, self->player);
}

bool gait_sim_start_player(gait_sim *sim, uint32_t player, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    return actor && run(sim, GAIT_BUDGET_TICK, start_player, actor, NULL, error);
}

static void respawn(lua_State *L, void *user)
{
    const edit *self = user;
    gait_actors *actors = &self->state->actors;
    gait_actor_restart(actors, L, self->player);
    if (!*(const bool *)self->argument) return;
    for (size_t i = actors->player_count, count = actors->list.count; i < count; i++)
        gait_actor_restart(actors, L, actors->list.items[i]);
}

bool gait_sim_respawn(gait_sim *sim, uint32_t player, bool with_actors, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    if (!actor) return false;
    stop_style(sim, actor);
    return run(sim, GAIT_BUDGET_TICK, respawn, actor, &with_actors, error);
}

static void tune_style(lua_State *L, void *user)
{
    const gait_actor *player = user;
    gait_style_tune(L, player->style, &player->tuning);
}

bool gait_sim_tune(gait_sim *sim, uint32_t player, gait_script_entry tuned, gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    if (!actor) return false;
    sim->version++;
    if (tuned.size == 0) {
        gait_script_map_remove(&actor->tuning, tuned.script, tuned.name);
    } else if (!gait_script_map_put(&actor->tuning, tuned, error)) {
        return false;
    }
    return !actor->style || gait_script_protect(sim->L, tune_style, actor, error);
}

void gait_sim_face(gait_sim *sim, uint32_t player, double yaw)
{
    sim->version++;
    gait_actor_face(&sim->state->actors, find_player(sim, player, NULL), yaw);
}

typedef struct {
    const char *method;
    gait_vec3 argument;
} player_call;

static void call_player(lua_State *L, void *user)
{
    const edit *self = user;
    const player_call *call = self->argument;
    lua_rawgeti(L, LUA_REGISTRYINDEX, self->player->handle);
    lua_getfield(L, 1, call->method);
    lua_insert(L, 1);
    gait_lua_push_vec3(L, call->argument);
    lua_call(L, 2, 0);
}

bool gait_sim_call_player(gait_sim *sim, uint32_t player, const char *method, gait_vec3 argument,
                          gait_error *error)
{
    gait_actor *actor = find_player(sim, player, error);
    return actor &&
           run(sim, GAIT_BUDGET_TICK, call_player, actor, &(player_call){method, argument}, error);
}

/* ---- The whole simulation ---- */

bool gait_sim_set_rate(gait_sim *sim, double rate, gait_error *error)
{
    if (!gait_rate_check(rate, error)) return false;
    gait_sim_time *time = &sim->state->time;
    if (rate != time->rate)
        *time = (gait_sim_time){time->ticks, rate, time->ticks, gait_sim_seconds(time)};
    return true;
}

void gait_sim_set_ticks(gait_sim *sim, uint64_t ticks)
{
    gait_sim_time *time = &sim->state->time;
    gait_tasks *tasks = &sim->state->tasks;
    double before = gait_sim_seconds(time);
    if (ticks < time->rate_tick) *time = (gait_sim_time){.rate = time->rate};
    time->ticks = ticks;
    sim->version++;
    for (size_t i = 0; i < tasks->list.count; i++)
        tasks->list.items[i].wake_time += gait_sim_seconds(time) - before;
}

static void enter_level(lua_State *L, void *user)
{
    const edit *self = user;
    gait_level_enter(&self->state->level, &self->state->actors, L, self->argument);
}

bool gait_sim_enter_level(gait_sim *sim, const gait_level_desc *level, gait_error *error)
{
    const gait_actors *actors = &sim->state->actors;
    for (size_t i = 0; i < actors->player_count; i++) stop_style(sim, actors->list.items[i]);
    return replace_code(sim, GAIT_BUDGET_BUILD, enter_level, NULL, level, error);
}

static void mark_style(gait_style *style, const char *script)
{
    if (style && strcmp(style->path, script) == 0) style->stale = true;
}

void gait_sim_mark_stale(gait_sim *sim, const char *script)
{
    gait_sim_state *state = sim->state;
    for (size_t i = 0; i < state->actors.player_count; i++)
        mark_style(state->actors.list.items[i]->style, script);
    for (size_t i = 0; i < state->styles.shared.count; i++)
        mark_style(state->styles.shared.items[i], script);
    if (state->level.path && strcmp(state->level.path, script) == 0) state->level.stale = true;
}

static void reload_own_style(gait_actors *actors, lua_State *L, gait_actor *player)
{
    gait_style_capsule before = player->style->capsule;
    gait_tasks_stop_owned_by(actors->tasks, L, player->number, true);
    gait_watches_remove(L, player->style->path);
    gait_act_as(actors, L, player->number);
    gait_style_reload(actors->styles, L, player->style);
    gait_style_tune(L, player->style, &player->tuning);
    gait_actor_refit(actors, player, before);
    player->failed = false;
}

/* `first` is the place of the first actor that has it. */
static void reload_shared_style(gait_actors *actors, lua_State *L, size_t first)
{
    gait_style *style = actors->list.items[first]->style;
    gait_style_capsule before = style->capsule;
    gait_act_as(actors, L, GAIT_OWNER_LEVEL);
    gait_style_reload(actors->styles, L, style);
    for (size_t i = first; i < actors->list.count; i++) {
        gait_actor *actor = actors->list.items[i];
        if (actor->style != style) continue;
        gait_actor_refit(actors, actor, before);
        actor->failed = false;
    }
}

/* A shared style that no actor has is left until it is next asked for. */
static void reload(lua_State *L, void *user)
{
    gait_sim_state *state = ((edit *)user)->state;
    gait_actors *actors = &state->actors;
    for (size_t i = 0; i < actors->list.count; i++) {
        gait_actor *actor = actors->list.items[i];
        if (!actor->style || !actor->style->stale) continue;
        if (actor->style->shared) {
            reload_shared_style(actors, L, i);
        } else {
            reload_own_style(actors, L, actor);
        }
    }
    if (!state->level.stale) return;
    gait_watches_remove(L, state->level.path);
    gait_level_reload(&state->level, actors, L);
}

bool gait_sim_reload(gait_sim *sim, gait_error *error)
{
    gait_budget budget = sim->state->level.stale ? GAIT_BUDGET_BUILD : GAIT_BUDGET_TICK;
    return replace_code(sim, budget, reload, NULL, NULL, error);
}

void gait_sim_stop_task(gait_sim *sim, uint64_t id)
{
    gait_task_stop(&sim->state->tasks, sim->L, id);
}

static void call_member(lua_State *L, void *user)
{
    const gait_outside_call *call = ((edit *)user)->argument;
    gait_error error;
    if (!gait_lua_decode(L, call->bytes, call->size, 0, &error)) luaL_error(L, "%s", error.message);
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_getfield(L, 1, "n");
    lua_Integer count = lua_tointeger(L, -1);
    if (count < 1 || count > GAIT_MAX_CALL_ARGUMENTS)
        luaL_error(L, "a call has too many arguments");
    luaL_checkstack(L, GAIT_MAX_CALL_ARGUMENTS + 2, NULL);
    lua_settop(L, 1);
    for (lua_Integer i = 1; i <= count; i++) lua_rawgeti(L, 1, i);
    luaL_checktype(L, 2, LUA_TUSERDATA);

    if (call->is_field) {
        lua_settop(L, 4);
        lua_setfield(L, 2, call->member);
        lua_pushnil(L);
    } else {
        lua_getfield(L, 2, call->member);
        lua_insert(L, 2);
        lua_call(L, (int)count, 1);
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, &RESULT);
}

bool gait_sim_call(gait_sim *sim, const gait_outside_call *call, gait_error *error)
{
    return run(sim, GAIT_BUDGET_BUILD, call_member, NULL, call, error);
}

void gait_sim_push_result(const gait_sim *sim, lua_State *L)
{
    gait_error error;
    lua_rawgetp(sim->L, LUA_REGISTRYINDEX, &RESULT);
    bool copied = gait_lua_copy(sim->L, lua_gettop(sim->L), L, 0, &error);
    lua_pop(sim->L, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
}
