#include "sim/step.h"
#include "base/math/hash.h"
#include "game/history/edit.h"
#include "game/history/history.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/recording/recorder.h"
#include "script/script.h"
#include "sim/actors/actions.h"
#include "sim/actors/actor.h"
#include "sim/scripts/level.h"
#include "sim/scripts/tasks.h"

enum { QUICK_TO_HASH = 8 << 20 };

static void run_tick(lua_State *L, void *user)
{
    gait_game *game = user;
    gait_simulation *sim = game->sim;
    double dt = 1.0 / sim->rate;
    uint64_t tasks_made = sim->tasks.made;
    gait_error error;

    gait_scene_begin_tick(sim->scene);
    gait_level_tick(game, L, dt);
    if (!gait_scene_step(sim->scene, dt, &error)) gait_raise_from_step(L, &error);
    /* By index, as a style may make more actors. */
    for (size_t i = 0; i < sim->actors.count; i++)
        gait_actor_tick(game, L, sim->actors.items[i], dt);
    gait_tasks_run(game, &sim->tasks, L, tasks_made, gait_simulation_time(sim), dt);
    gait_act_as(game, L, GAIT_OWNER_OUTSIDE);
    game->api->deliver_events(L, sim->scene);
    gait_actors_settle(game, L);
    gait_scene_end_tick(sim->scene, dt);
}

bool gait_tick_run(gait_game *game, gait_input input, gait_error *error)
{
    gait_simulation *sim = game->sim;
    if (!gait_game_has_begun(game))
        return gait_fail(error, GAIT_ERROR_FILE, "the game has not begun");
    game->version++;
    gait_emit_begin(game, false);
    sim->ticks++;
    sim->input = gait_player(sim)->fed = input;
    sim->view_placed = false;
    sim->ticking = true;
    gait_script_begin(sim->script, GAIT_BUDGET_TICK);
    bool ran = gait_script_protect(sim->L, run_tick, game, error);
    gait_script_end(sim->script);
    sim->ticking = false;
    return ran;
}

uint32_t gait_tick_check(const gait_game *game)
{
    const gait_walker *walker = gait_actor_walker(game, gait_player(game->sim));
    uint64_t hash = gait_hash_vec3(GAIT_HASH_START, walker->state->position);
    return (uint32_t)gait_hash_double(gait_hash_vec3(hash, walker->velocity), walker->yaw);
}

static bool run_and_journal(gait_game *game, gait_input input, gait_error *error)
{
    gait_simulation *sim = game->sim;
    gait_record rate = {.kind = GAIT_RECORD_RATE, .number = gait_double_to_bits(sim->rate)};
    if (sim->rate != sim->journalled_rate && !gait_edit_do(game, rate, error)) return false;

    gait_toggled_names names;
    gait_record record = gait_input_encode(&game->actions, &sim->input, &input, &names);
    if (!gait_tick_run(game, input, error)) return false;
    record.number = gait_tick_check(game);
    if (!gait_journal_add(&game->journal, &record, error)) return false;

    bool every_tick =
        game->recorder.file && !game->quiet && gait_arena_size(game->arena) < QUICK_TO_HASH;
    if (!every_tick && !gait_history_keyframe_due(game)) return true;
    gait_record hash = {.kind = GAIT_RECORD_HASH, .number = gait_game_hash(game)};
    return gait_journal_add(&game->journal, &hash, error);
}

bool gait_tick_add(gait_game *game, gait_input input)
{
    uint64_t start = gait_journal_end(&game->journal);
    gait_error error;
    if (!run_and_journal(game, input, &error)) {
        game->failed_task = game->sim->tasks.running;
        gait_problem_show(game, GAIT_PROBLEM_TICK, error.message);
        gait_history_take_back(game, start);
        return false;
    }
    game->history.cursor = gait_journal_end(&game->journal);
    game->history.last_tick = game->sim->ticks;
    gait_history_after_tick(game);
    return true;
}

static double usable_angle(double degrees)
{
    return fabs(degrees) <= GAIT_LUA_NUMBER_LIMIT ? degrees : 0.0;
}

bool gait_game_tick(gait_game *game)
{
    if (gait_problem_has(game, GAIT_PROBLEM_TICK) || !gait_game_has_begun(game) ||
        game->recording) {
        return false;
    }
    gait_history_resume(game);
    gait_input_queue *controls = &game->controls;
    gait_input input = {.move_x = controls->move_x,
                        .move_y = controls->move_y,
                        .yaw = usable_angle(game->view.yaw + game->frame.lag),
                        .pitch = usable_angle(game->view.pitch),
                        .down = gait_controls_take(controls)};
    if (!gait_tick_add(game, input)) return false;
    gait_history_turn_view(game);
    gait_recorder_after_tick(game);
    return true;
}

/* By name, since numbers depend on which styles a game has met. */
static uint64_t hash_actions(const gait_game *game, gait_actions down)
{
    uint64_t sum = 0;
    for (int action = 0; action < game->actions.count && down >> action; action++) {
        const char *name = game->actions.names[action];
        if (down & gait_action_bit(action))
            sum += gait_hash_bytes(GAIT_HASH_START, name, strlen(name));
    }
    return sum;
}

static uint64_t hash_actor(const gait_game *game, const gait_actor *actor, uint64_t hash)
{
    const double numbers[] = {actor->fed.move_x, actor->fed.move_y, actor->fed.yaw,
                              actor->fed.pitch,  actor->eye,        actor->spawn_yaw,
                              actor->steers};
    for (size_t i = 0; i < GAIT_COUNT(numbers); i++) hash = gait_hash_double(hash, numbers[i]);
    hash =
        gait_hash_integer(gait_hash_vec3(hash, actor->spawn), hash_actions(game, actor->fed.down));
    for (size_t i = 0; i < actor->animator.count; i++) {
        const gait_animator_value *value = &actor->animator.items[i];
        hash = gait_hash_bytes(gait_hash_double(hash, value->number), value->text,
                               strlen(value->text));
    }
    lua_State *L = game->sim->L;
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->state);
    hash = gait_lua_hash(L, lua_gettop(L), hash);
    lua_pop(L, 1);
    return hash;
}

uint64_t gait_game_hash(gait_game *game)
{
    const gait_simulation *sim = game->sim;
    uint64_t hash = gait_scene_hash(sim->scene, gait_hash_integer(GAIT_HASH_START, sim->ticks));
    hash = game->api->hash_world(sim->L, sim->scene, gait_script_hash(sim->script, hash));
    hash = gait_tasks_hash(&sim->tasks, sim->L, hash);
    for (size_t i = 0; i < sim->actors.count; i++) {
        const gait_actor *actor = sim->actors.items[i];
        if (gait_actor_walker(game, actor)) hash = hash_actor(game, actor, hash);
    }
    return hash;
}
