#include "sim/sim.h"

#include "sim/lua/actor/cached_fields.h"
#include "sim/lua/open.h"
#include "sim/scene/entities.h"
#include "sim/state.h"

static bool create_state(gait_sim *sim, gait_error *error)
{
    const gait_allocator *allocator = gait_arena_allocator(sim->arena);
    sim->scene = gait_scene_create(allocator, sim->store, error);
    if (!sim->scene) return false;
    sim->scene->queries = &sim->queries;
    gait_actions_start(&sim->actions);

    gait_sim_state *state = sim->state = gait_allocate(allocator, sizeof *state);
    if (!state) return gait_fail_memory(error);
    *state = (gait_sim_state){
        .time.rate = GAIT_DEFAULT_RATE,
        .tasks.allocator = allocator,
        .styles = {allocator, &sim->actions, .declared = GAIT_BUILTIN_ACTION_BITS},
        .actors = {.scene = sim->scene, .tasks = &state->tasks, .styles = &state->styles},
        .level = {.table = LUA_NOREF,
                  .kill_y = -HUGE_VAL,
                  .usual_gravity = sim->scene->dynamics.gravity},
    };
    return true;
}

static gait_lua_world describe_world(gait_sim *sim)
{
    return (gait_lua_world){.scene = sim->scene,
                            .types = &gait_sim_handle_types,
                            .loader = &sim->loader,
                            .actors = &sim->state->actors};
}

static void bind_world(lua_State *L, void *sim)
{
    gait_lua_cache_actor_fields(L, gait_lua_new_world(L, describe_world(sim)));
}

static bool create_script(gait_sim *sim, const gait_sim_desc *desc, gait_error *error)
{
    sim->loader = desc->loader;
    sim->state->styles.separate_random = desc->separate_random;
    sim->context = (gait_context){.sources = desc->loader.sources,
                                  .output = desc->output,
                                  .scene = sim->scene,
                                  .actions = &sim->actions,
                                  .time = &sim->state->time,
                                  .blend = 1.0,
                                  .tasks = &sim->state->tasks};
    gait_script_desc script = {.kind = GAIT_SCRIPT_SIMULATION,
                               .arena = sim->arena,
                               .clock = desc->watchdog_clock,
                               .seed = GAIT_RANDOM_SEED,
                               .open = gait_lua_open_sim};
    sim->script = gait_context_create_script(&sim->context, script, error);
    if (!sim->script) return false;
    sim->L = gait_script_lua(sim->script);
    return gait_script_protect(sim->L, bind_world, sim, error);
}

gait_sim *gait_sim_create(const gait_sim_desc *desc, gait_error *error)
{
    gait_sim *sim = gait_allocate(NULL, sizeof *sim);
    if (sim) sim->store = gait_store_create(desc->beside ? desc->beside->store : NULL);
    if (sim && sim->store) {
        sim->arena = gait_arena_create(GAIT_ARENA_CAPACITY, error);
        if (sim->arena && create_state(sim, error) && create_script(sim, desc, error)) return sim;
    } else {
        gait_fail_memory(error);
    }
    gait_sim_destroy(sim);
    return NULL;
}

void gait_sim_destroy(gait_sim *sim)
{
    if (!sim) return;
    gait_arena_destroy(sim->arena);
    gait_store_destroy(sim->store);
    gait_free(NULL, sim, sizeof *sim);
}

const gait_sim_time *gait_sim_now(const gait_sim *sim)
{
    return &sim->state->time;
}

const gait_actors *gait_sim_actors(const gait_sim *sim)
{
    return &sim->state->actors;
}

const gait_level *gait_sim_level(const gait_sim *sim)
{
    return &sim->state->level;
}

gait_scene *gait_sim_scene(const gait_sim *sim)
{
    return sim->scene;
}

gait_action_names *gait_sim_actions(gait_sim *sim)
{
    return &sim->actions;
}

lua_State *gait_sim_lua(const gait_sim *sim)
{
    return sim->L;
}

uint64_t gait_sim_version(const gait_sim *sim)
{
    return sim->version;
}

const gait_allocator *gait_sim_allocator(const gait_sim *sim)
{
    return gait_arena_allocator(sim->arena);
}

size_t gait_sim_size(const gait_sim *sim)
{
    return gait_arena_size(sim->arena);
}

gait_lua_world *gait_sim_push_world(gait_sim *sim, lua_State *L, gait_foreign_hooks hooks)
{
    gait_lua_world world = describe_world(sim);
    world.owning_state = sim->L;
    world.hooks = hooks;
    return gait_lua_new_world(L, world);
}

bool gait_sim_save(const gait_sim *sim, gait_sim_snapshot *snapshot)
{
    gait_hold *models = gait_scene_hold(sim->scene);
    bool saved = models && gait_arena_save(sim->arena, &snapshot->arena);
    gait_hold_release(saved ? snapshot->models : models);
    if (saved) snapshot->models = models;
    return saved;
}

void gait_sim_restore(gait_sim *sim, const gait_sim_snapshot *snapshot)
{
    gait_arena_restore(sim->arena, &snapshot->arena);
    sim->version++;
}

void gait_sim_snapshot_empty(gait_sim_snapshot *snapshot)
{
    gait_hold_release(snapshot->models);
    snapshot->models = NULL;
}

void gait_sim_snapshot_free(gait_sim_snapshot *snapshot)
{
    gait_sim_snapshot_empty(snapshot);
    gait_snapshot_free(&snapshot->arena);
}
