#include "sim/step.h"

#include "sim/handles/events.h"
#include "sim/handles/extras.h"
#include "sim/scene/step.h"
#include "sim/scripts/errors.h"
#include "sim/state.h"

static void act_as(void *actors, lua_State *L, uint32_t owner)
{
    gait_act_as(actors, L, owner);
}

static void tell_style(lua_State *L, const gait_lua_world *world, const gait_event *event)
{
    uint32_t number = gait_scene_properties(world->scene, event->self)->actor;
    gait_actor *actor = gait_actor_find(world->actors, number);
    if (actor) gait_actor_call(world->actors, L, actor, gait_callback_names[event->kind], 1);
}

static void run_tick(lua_State *L, void *user)
{
    gait_sim_state *state = user;
    gait_actors *actors = &state->actors;
    double dt = 1.0 / state->time.rate, now = gait_sim_seconds(&state->time);
    gait_task_round due_tasks = {state->tasks.made, now, dt, act_as, actors};
    gait_error error;

    gait_scene_begin_tick(actors->scene);
    gait_level_tick(&state->level, actors, L, dt, now);
    if (!gait_scene_step(actors->scene, dt, &error)) gait_raise_from_step(L, &error);
    /* By index, as a style may make more actors. */
    for (size_t i = 0; i < actors->list.count; i++)
        gait_actor_tick(actors, L, actors->list.items[i], dt);
    gait_tasks_run(&state->tasks, L, due_tasks);
    gait_act_as(actors, L, GAIT_OWNER_OUTSIDE);
    gait_lua_deliver_events(L, actors->scene, tell_style);
    gait_actors_settle(actors, L, state->level.kill_y);
    gait_scene_end_tick(actors->scene, dt);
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
    sim->version++;
    state->time.ticks++;
    for (size_t i = 0; i < state->actors.player_count; i++)
        state->actors.list.items[i]->fed = inputs[i];

    state->actors.ticking = true;
    gait_script_begin(sim->script, GAIT_BUDGET_TICK);
    bool ran = gait_script_protect(sim->L, run_tick, state, error);
    bool overran = !gait_script_end(sim->script);
    state->actors.ticking = false;
    if (ran) return true;

    if (failure) *failure = (gait_step_failure){state->tasks.running, overran};
    gait_script_protect(sim->L, recover, state, NULL);
    return false;
}
