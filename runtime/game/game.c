#include "base/system/system.h"
#include "game/history/history.h"
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/recording/replay.h"
#include "game/reload/sources.h"
#include "game/tuning/tuned.h"
#include "sim/actors/actions.h"
#include "sim/actors/actor.h"
#include "view/camera.h"
#include <string.h>

/* Replays depend on these, so they never change. */
static const uint64_t SIMULATION_SEED = 1, VIEW_SEED = 2;

static bool keep_string(gait_game *game, const char **string)
{
    if (!*string) return true;
    char *copy = gait_string_copy(NULL, *string);
    *string = copy;
    if (copy && gait_array_push(NULL, &game->desc_strings, copy)) return true;
    gait_string_free(NULL, copy);
    return false;
}

/* A game that waits for a fix needs its description long after it was made. */
static bool keep_desc(gait_game *game, const gait_game_desc *given)
{
    gait_game_desc *desc = &game->desc;
    *desc = *given;
    const char **strings[] = {&desc->style,         &desc->camera,      &desc->level,
                              &desc->default_level, &desc->model,       &desc->level_source,
                              &desc->level_up,      &desc->level_layer, &desc->scripts_folder};
    for (size_t i = 0; i < GAIT_COUNT(strings); i++) {
        if (!keep_string(game, strings[i])) return false;
    }
    for (size_t i = 0; i < given->param_count; i++) {
        gait_param_setting setting = given->params[i];
        if (!keep_string(game, &setting.name) || !keep_string(game, &setting.value) ||
            !gait_array_push(NULL, &game->desc_params, setting)) {
            return false;
        }
    }
    desc->params = game->desc_params.items;
    return true;
}

static void print_line(void *owner, const char *line)
{
    if (((gait_game *)owner)->quiet) return;
    fprintf(stderr, "%s\n", line);
    gait_emit_log(owner, line);
}

static void set_up_simulation(lua_State *L, void *user)
{
    gait_game *game = user;
    game->api->bind_world(L, game);
    gait_actor_create(game, L, GAIT_ZERO, 0.0);
}

static bool create_simulation(gait_game *game, gait_error *error)
{
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    gait_simulation *sim = game->sim = gait_allocate(allocator, sizeof *sim);
    if (!sim) return gait_fail_memory(error);
    sim->sources.allocator = sim->tuning.allocator = sim->forgotten.allocator = allocator;
    sim->tasks.allocator = allocator;
    sim->level.table = LUA_NOREF;
    sim->rate = GAIT_DEFAULT_RATE;

    sim->scene = gait_scene_create(allocator, game->store, error);
    if (!sim->scene) return false;
    sim->usual_gravity = sim->scene->dynamics.gravity;
    gait_script_desc desc = {.kind = GAIT_SCRIPT_SIMULATION,
                             .arena = game->arena,
                             .owner = game,
                             .sources = gait_sources_for_simulation(game),
                             .clock = gait_processor_clock,
                             .seed = SIMULATION_SEED,
                             .open = game->api->open};
    sim->script = gait_script_create(&desc, error);
    if (!sim->script) return false;
    sim->L = gait_script_lua(sim->script);
    gait_script_set_print(sim->script, print_line);
    return gait_script_protect(sim->L, set_up_simulation, game, error);
}

static void set_up_frames(lua_State *L, void *user)
{
    gait_game *game = user;
    game->api->bind_world(L, game);
    game->frame.input = game->api->push_input(L);
    game->frame.input_handle = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    game->frame.state = luaL_ref(L, LUA_REGISTRYINDEX);
}

static bool create_frame_state(gait_game *game, gait_error *error)
{
    gait_frame_state *frame = &game->frame;
    *frame = (gait_frame_state){.camera = LUA_NOREF, .params = LUA_NOREF, .blend = 1.0};
    gait_script_desc desc = {.kind = GAIT_SCRIPT_VIEW,
                             .owner = game,
                             .sources = gait_sources_for_frames(game),
                             .clock = gait_processor_clock,
                             .seed = VIEW_SEED,
                             .open = game->api->open};
    frame->script = gait_script_create(&desc, error);
    if (!frame->script) return false;
    frame->L = gait_script_lua(frame->script);
    gait_script_set_print(frame->script, print_line);
    return gait_script_protect(frame->L, set_up_frames, game, error);
}

gait_game *gait_game_create_empty(const gait_game_desc *desc, gait_error *error)
{
    gait_game *game = gait_allocate(NULL, sizeof *game);
    if (!game) {
        gait_fail_memory(error);
        return NULL;
    }
    game->api = desc->api;
    game->view =
        (gait_view){.basis = GAIT_NO_ROTATION, .fov = 70.0, .near = 0.1, .aspect = 16.0 / 9.0};
    gait_actions_start(&game->actions);
    game->store = gait_store_create();
    bool made = (game->store && keep_desc(game, desc)) || gait_fail_memory(error);
    if (made) game->arena = gait_arena_create(GAIT_ARENA_CAPACITY, error);
    if (game->arena && create_simulation(game, error) && create_frame_state(game, error) &&
        gait_history_start(game, error)) {
        return game;
    }
    gait_game_destroy(game);
    return NULL;
}

gait_game *gait_game_create(const gait_game_desc *desc, gait_error *error)
{
    gait_game *game = gait_game_create_empty(desc, error);
    gait_error why;
    if (!game || gait_game_begin(game, &why)) return game;
    if (desc->wait_for_fix && why.status == GAIT_ERROR_SCRIPT) return game;
    if (error) *error = why;
    gait_game_destroy(game);
    return NULL;
}

void gait_game_destroy(gait_game *game)
{
    if (!game) return;
    gait_game_stop_recording(game, NULL);
    gait_camera_free(&game->frame);
    gait_script_destroy(game->frame.script);
    gait_history_free(&game->history);
    gait_snapshot_free(&game->before_edit);
    gait_arena_destroy(game->arena);
    gait_store_destroy(game->store);
    gait_journal_free(&game->journal);
    gait_outputs_free(&game->outputs);
    gait_tuned_free(game);
    gait_ledger_free(&game->sources);
    gait_ledger_free(&game->recorded);
    gait_watcher_free(&game->watcher);
    for (size_t i = 0; i < game->desc_strings.count; i++) {
        gait_string_free(NULL, game->desc_strings.items[i]);
    }
    gait_array_free(NULL, &game->desc_strings);
    gait_array_free(NULL, &game->desc_params);
    gait_free(NULL, game, sizeof *game);
}

uint64_t gait_game_ticks(const gait_game *game)
{
    return game->sim->ticks;
}

double gait_game_time(const gait_game *game)
{
    return gait_simulation_time(game->sim);
}

double gait_game_rate(const gait_game *game)
{
    return game->sim->rate;
}

gait_scene *gait_game_scene(const gait_game *game)
{
    return game->sim->scene;
}

gait_role_info gait_game_script(const gait_game *game, gait_role role)
{
    const gait_style *style = gait_player(game->sim)->style;
    const gait_level *level = &game->sim->level;
    const gait_frame_state *frame = &game->frame;
    gait_role_info info = {0};
    if (role == GAIT_ROLE_STYLE && style)
        info = (gait_role_info){0, style->title, style->about, style->path};
    if (role == GAIT_ROLE_CAMERA)
        info = (gait_role_info){0, frame->title, frame->about, frame->path};
    if (role == GAIT_ROLE_LEVEL)
        info = (gait_role_info){0, level->title, level->about, level->path};

    if (!info.path) info.path = "";
    char *name = (char *)game->names[role];
    gait_copy_cut(name, sizeof game->names[role], gait_path_name(info.path));
    char *ending = strrchr(name, '.');
    if (ending) *ending = '\0';
    return (gait_role_info){name, info.title ? info.title : name, info.about ? info.about : "",
                            info.path};
}
