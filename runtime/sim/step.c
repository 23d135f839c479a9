#include "sim/step.h"

#include "sim/actors/footprint.h"
#include "sim/actors/prefetch.h"
#include "sim/handles/events.h"
#include "sim/handles/extras.h"
#include "sim/scene/pause.h"
#include "sim/scene/step.h"
#include "sim/scripts/errors.h"
#include "sim/state.h"
#include <string.h>

enum { TICKS_BETWEEN_PACINGS = 64 };

typedef enum { LEVEL, WORLD, STYLES, TASKS, EVENTS, RESPAWNS, DONE } tick_phase;

/* How far a tick has got, so that it can go on after a failure. */
typedef struct {
    gait_sim *sim;
    gait_sim_state *state;
    uint32_t only; /* the one player that it is for, or 0 */
    double dt;
    tick_phase phase;
    size_t next_actor;
    gait_task_round due_tasks;
    gait_delivery delivery;
} tick_run;

static bool takes_part(const tick_run *tick, uint32_t owner)
{
    return tick->only == 0 || owner == tick->only;
}

static bool has_failed(const tick_run *tick, uint32_t owner)
{
    if (!tick->state->actors.supervisor) return false;
    if (owner == GAIT_OWNER_LEVEL || owner == GAIT_OWNER_OUTSIDE) return tick->state->level.failed;
    const gait_actor *actor = gait_actor_find(&tick->state->actors, owner);
    return actor && actor->failed;
}

static bool begin_task(void *user, lua_State *L, uint32_t owner)
{
    tick_run *tick = user;
    if (!takes_part(tick, owner) || has_failed(tick, owner)) return false;
    gait_act_as(&tick->state->actors, L, owner);
    return true;
}

/* Those who wait have heard this tick's stays already. */
static bool is_news(const tick_run *tick, const gait_event *event)
{
    if (tick->only == 0) return true;
    if (event->kind != GAIT_COLLISION_STAY && event->kind != GAIT_TRIGGER_STAY) return true;
    const gait_collider_id ids[] = {event->self, event->other};
    for (size_t i = 0; i < GAIT_COUNT(ids); i++) {
        const gait_collider_properties *side = gait_scene_properties(tick->sim->scene, ids[i]);
        if (side->actor == tick->only || side->owner == tick->only) return true;
    }
    return false;
}

static bool admits(void *user, const gait_event *event, uint32_t owner)
{
    return is_news(user, event) && !has_failed(user, owner);
}

static void tell_style(void *user, lua_State *L, const gait_event *event)
{
    const tick_run *tick = user;
    gait_actors *actors = &tick->state->actors;
    if (!is_news(tick, event)) return;
    gait_actor *actor =
        gait_actor_find(actors, gait_scene_properties(actors->scene, event->self)->actor);
    if (actors->supervisor) actors->supervisor->event(actors->supervisor->user, L, event);
    if (actor) gait_actor_call(actors, L, actor, gait_callback_names[event->kind], 1);
}

static void renew_budget(const tick_run *tick)
{
    if (tick->state->actors.supervisor) gait_script_renew(tick->sim->script);
}

static void run_styles(tick_run *tick, lua_State *L)
{
    gait_actors *actors = &tick->state->actors;
    /* By index, as a style may make more actors. */
    while (tick->next_actor < actors->list.count) {
        gait_actor *actor = actors->list.items[tick->next_actor++];
        if (!takes_part(tick, actor->number)) continue;
        if (tick->next_actor <= actors->player_count + 1) renew_budget(tick);
        if (!tick->only) gait_actors_prefetch(actors, L, tick->next_actor);
        gait_actor_tick(actors, L, actor, tick->dt);
    }
    renew_budget(tick);
}

static void run_phase(tick_run *tick, lua_State *L)
{
    gait_sim_state *state = tick->state;
    gait_actors *actors = &state->actors;
    gait_error error;
    switch (tick->phase) {
    case LEVEL:
        if (tick->only == 0)
            gait_level_tick(&state->level, actors, L, tick->dt, tick->due_tasks.now);
        break;
    case WORLD:
        if (!gait_scene_step(actors->scene, tick->dt, &error)) gait_raise_from_step(L, &error);
        break;
    case STYLES: run_styles(tick, L); break;
    case TASKS: gait_tasks_run(&state->tasks, L, tick->due_tasks); break;
    case EVENTS:
        gait_act_as(actors, L, GAIT_OWNER_OUTSIDE);
        gait_lua_deliver_events(L, actors->scene, &tick->delivery);
        break;
    case RESPAWNS: gait_actors_settle(actors, L, state->level.kill_y); break;
    case DONE: break;
    }
}

static void run_phases(lua_State *L, void *user)
{
    for (tick_run *tick = user; tick->phase < DONE; tick->phase++) run_phase(tick, L);
}

/* Sets how much garbage Lua lets pile up, which it takes as a share of the heap. Each collection
 * visits every actor's state, so a crowd needs room for a few ticks. A server's heap is large only
 * with copies of styles, and a share of that would not fit in the processor's cache. */
static void pace_collector(const gait_sim *sim)
{
    enum { USUAL_PERCENT = 20, MOST_PERCENT = 60, KILOBYTES_PER_ACTOR = 1, SERVER_KILOBYTES = 96 };
    const gait_actors *actors = &sim->state->actors;
    double percent_per_kilobyte = 100.0 / (lua_gc(sim->L, LUA_GCCOUNT) + 1);
    double wanted = percent_per_kilobyte * KILOBYTES_PER_ACTOR * (double)actors->list.count;
    double least = actors->supervisor
                       ? gait_clamp(percent_per_kilobyte * SERVER_KILOBYTES, 1.0, USUAL_PERCENT)
                       : USUAL_PERCENT;
    lua_gc(sim->L, LUA_GCGEN, (int)gait_clamp(wanted, least, MOST_PERCENT), 0);
}

static void begin_tick(tick_run *tick, gait_sim *sim, uint32_t only)
{
    gait_sim_state *state = sim->state;
    sim->version++;
    if (state->time.ticks++ % TICKS_BETWEEN_PACINGS == 0) pace_collector(sim);
    double dt = 1.0 / state->time.rate, now = gait_sim_seconds(&state->time);
    *tick = (tick_run){sim,
                       state,
                       only,
                       dt,
                       .due_tasks = {state->tasks.made, now, dt, begin_task, .user = tick},
                       .delivery = {tell_style, admits, .user = tick}};
    gait_scene_begin_tick(sim->scene);
}

/* From where it has got to. */
static bool run_tick(tick_run *tick, bool *overran, gait_error *error)
{
    gait_sim *sim = tick->sim;
    tick->state->actors.ticking = true;
    gait_script_begin(sim->script, GAIT_BUDGET_TICK);
    bool ran = gait_script_protect(sim->L, run_phases, tick, error);
    *overran = !gait_script_end(sim->script);
    tick->state->actors.ticking = false;
    return ran;
}

static void recover(lua_State *L, void *user)
{
    gait_sim_state *state = user;
    state->tasks.running = 0;
    gait_actors_sweep(&state->actors, L);
}

bool gait_sim_step(gait_sim *sim, const gait_input *inputs, gait_step_failure *failure,
                   gait_error *error)
{
    gait_sim_state *state = sim->state;
    for (size_t i = 0; i < state->actors.player_count; i++)
        state->actors.list.items[i]->fed = inputs[i];

    tick_run tick;
    bool overran;
    begin_tick(&tick, sim, 0);
    if (run_tick(&tick, &overran, error)) {
        gait_scene_end_tick(sim->scene, tick.dt);
        return true;
    }
    if (failure) *failure = (gait_step_failure){state->tasks.running, overran};
    gait_script_protect(sim->L, recover, state, NULL);
    return false;
}

/* ---- Under a supervisor ---- */

static void share_code(lua_State *L, void *user)
{
    (void)user;
    gait_script_share_code(L);
}

void gait_sim_supervise(gait_sim *sim, const gait_supervisor *supervisor)
{
    /* Copies of the bytecode would push each other out of the processor's cache. */
    gait_script_protect(sim->L, share_code, NULL, NULL);
    sim->state->actors.supervisor = supervisor;
}

static void pause_stand_ins(gait_sim *sim, uint32_t only, gait_pause *pause)
{
    const gait_actors *actors = &sim->state->actors;
    for (size_t i = 0; i < actors->player_count; i++) {
        gait_actor *player = actors->list.items[i];
        gait_walker *walker = player->style ? NULL : gait_actor_walker(actors, player);
        if (walker) gait_pause_walker(pause, sim->scene, walker, true, only || player->placed);
        if (!only) player->placed = false;
    }
}

static void pause_others(gait_sim *sim, uint32_t only, gait_pause *pause)
{
    gait_scene *scene = sim->scene;
    gait_tasks *tasks = &sim->state->tasks;
    double dt = 1.0 / sim->state->time.rate;
    for (size_t i = 0; i < scene->dynamics.walkers.count; i++) {
        gait_walker *walker = &scene->dynamics.walkers.items[i];
        const gait_collider_properties *own = gait_scene_properties(scene, walker->id);
        const gait_actor *player = gait_owner_is_player(own->actor)
                                       ? gait_actor_find(&sim->state->actors, own->actor)
                                       : NULL;
        if (own->actor != only && own->owner != only && (!player || player->style))
            gait_pause_walker(pause, scene, walker, false, true);
    }
    for (size_t i = 0; i < scene->dynamics.bodies.count; i++) {
        gait_body *body = &scene->dynamics.bodies.items[i];
        if (gait_scene_properties(scene, body->id)->owner != only)
            gait_pause_body(pause, scene, body);
    }
    for (size_t i = 0; i < scene->countdowns.count; i++) {
        gait_countdown *countdown = &scene->countdowns.items[i];
        if (gait_scene_properties(scene, countdown->id)->owner != only) countdown->seconds += dt;
    }
    for (size_t i = 0; i < tasks->list.count; i++) {
        if (tasks->list.items[i].owner != only) tasks->list.items[i].wake_time += dt;
    }
}

typedef struct {
    gait_actors *actors;
    gait_actor *actor;
} memory_hog;

/* Scripts share their memory, so the others can go on only if this one lets go of all that it has.
 */
static void empty_out(lua_State *L, void *user)
{
    const memory_hog *hog = user;
    gait_actor *actor = hog->actor;
    gait_act_as(hog->actors, L, actor->number);
    actor->must_start = true;
    lua_createtable(L, 0, 0);
    lua_rawseti(L, LUA_REGISTRYINDEX, actor->state);
    gait_clear_owned_by(hog->actors, L, actor->number);
    gait_style_reload(hog->actors->styles, L, actor->style);
    if (!actor->style->shared) gait_style_tune(L, actor->style, &actor->tuning);
}

static void stop_hog(tick_run *tick, gait_actor *hog, const gait_error *error)
{
    gait_actors *actors = &tick->state->actors;
    gait_error placed = *error;
    if (hog->number != actors->scene->owner)
        gait_place_in_source(&tick->sim->loader.sources, hog->style->path, GAIT_OUT_OF_MEMORY,
                             &placed);
    gait_actor_fail(actors, hog, &placed);
    gait_script_protect(tick->sim->L, empty_out, &(memory_hog){actors, hog}, NULL);
    lua_gc(tick->sim->L, LUA_GCCOLLECT);
}

/* Stops the script that was running, or the one that took its memory. False if none was, or it had
 * been stopped already. */
static bool stop_culprit(tick_run *tick, bool overran, const gait_error *error)
{
    gait_actors *actors = &tick->state->actors;
    uint32_t owner = actors->overrunner ? actors->overrunner : actors->scene->owner;
    bool is_new = tick->phase != WORLD && !has_failed(tick, owner);
    gait_actor *actor = is_new ? gait_actor_find(actors, owner) : NULL;
    actors->overrunner = 0;
    bool is_full = overran && strstr(error->message, GAIT_OUT_OF_MEMORY);
    gait_actor *hog = is_full ? gait_actors_find_hog(actors, tick->sim->L) : NULL;
    if (hog && !(hog->failed && hog->must_start)) {
        stop_hog(tick, hog, error);
        return true;
    }
    if (!actor) {
        tick->state->level.failed |= is_new;
        actors->supervisor->failed(actors->supervisor->user, GAIT_OWNER_LEVEL, error);
        return is_new;
    }
    gait_actor_fail(actors, actor, error);
    return true;
}

void gait_sim_step_supervised(gait_sim *sim, uint32_t only)
{
    gait_pause pause = {0};
    if (only) pause_others(sim, only, &pause);
    pause_stand_ins(sim, only, &pause);

    tick_run tick;
    bool overran;
    gait_error error;
    for (begin_tick(&tick, sim, only); !run_tick(&tick, &overran, &error);) {
        if (tick.phase == TASKS) tick.due_tasks.done = sim->state->tasks.running;
        sim->state->tasks.running = 0;
        if (!stop_culprit(&tick, overran, &error) || tick.phase < STYLES) tick.phase++;
    }
    gait_scene_end_tick(sim->scene, tick.dt);
    gait_pause_end(&pause, sim->scene);
}
