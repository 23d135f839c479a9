/* gait/host.h: a game with no camera and no history, whose level is the host's triangles. */
#include "game/history/edit.h"
#include "game/lua/game.h"
#include "game/reload/sources.h"
#include "game/tuning/tuned.h"
#include "model/geometry/shapes.h"
#include "sim/actors/actor.h"
#include "sim/params/value.h"
#include "sim/step.h"
#include <gait/host.h>
#include <string.h>

struct gait_host {
    gait_game *game;
};

struct gait_host_state {
    const gait_host *host;
    gait_snapshot snapshot;
    gait_hold *hold;
};

static const char LEVEL[] = "the host's level";

/* The host keeps its own inputs and states, so nothing need be journalled. */
static bool apply(gait_game *game, gait_record record, gait_error *error)
{
    bool applied = gait_edit_apply(game, &record, error);
    gait_journal_cut(&game->journal, 0);
    return applied;
}

static bool check_point(const char *name, gait_vec3 point, gait_error *error)
{
    return (v3_is_finite(point) && v3_equal(point, gait_within_reach(point))) ||
           gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be finite, and within %g of zero", name,
                     GAIT_MAX_REACH);
}

static gait_model *make_model(const gait_host_mesh *mesh, gait_error *error)
{
    size_t count = mesh->vertex_count;
    if (!mesh->vertices || count == 0 || count > 3 * (size_t)GAIT_MODEL_MAX_TRIANGLES) {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "a mesh must have from 1 to %d triangles",
                       GAIT_MODEL_MAX_TRIANGLES);
        return NULL;
    }
    gait_vec3 *points = gait_allocate(NULL, count * sizeof *points);
    if (!points) {
        gait_fail_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) points[i] = v3_from_floats(&mesh->vertices[3 * i]);
    size_t triangles = mesh->indices ? mesh->triangle_count : count / 3;
    gait_model *model = gait_shape_mesh(points, count, mesh->indices, triangles, error);
    gait_free(NULL, points, count * sizeof *points);
    return model;
}

bool gait_host_add_mesh(gait_host *host, const gait_host_mesh *mesh, gait_collider_id *id,
                        gait_error *error)
{
    gait_scene *scene = host->game->sim->scene;
    gait_model *model = make_model(mesh, error);
    gait_entity_desc desc = gait_entity_defaults();
    desc.look.asset = model ? gait_store_adopt(scene->store, model, error) : NULL;
    desc.name = mesh->name;
    desc.layer = mesh->layer;
    desc.motion = mesh->moves ? GAIT_PLATFORM : GAIT_FIXED;
    gait_collider_id unused;
    return desc.look.asset && gait_scene_add(scene, &desc, id ? id : &unused, error);
}

static bool is_mesh(const gait_scene *scene, gait_collider_id id)
{
    return gait_world_has(scene->world, id) && gait_scene_properties(scene, id)->look.asset;
}

bool gait_host_move_mesh(gait_host *host, gait_collider_id id, gait_vec3 position,
                         gait_quat rotation, gait_error *error)
{
    gait_scene *scene = host->game->sim->scene;
    gait_platform *platform = is_mesh(scene, id) ? gait_platform_of(&scene->dynamics, id) : NULL;
    if (!platform) return gait_fail(error, GAIT_ERROR_ARGUMENT, "`id` is no mesh that moves");
    if (!check_point("position", position, error) ||
        !check_point("rotation", v3(rotation.x, rotation.y, fabs(rotation.z) + fabs(rotation.w)),
                     error)) {
        return false;
    }
    platform->target = (gait_pose){position, gait_quat_normalized(rotation)};
    return true;
}

bool gait_host_remove_mesh(gait_host *host, gait_collider_id id)
{
    gait_scene *scene = host->game->sim->scene;
    if (!is_mesh(scene, id)) return false;
    gait_scene_remove(scene, id);
    gait_scene_collect(scene);
    return true;
}

const gait_world *gait_host_world(const gait_host *host)
{
    return host->game->sim->scene->world;
}

bool gait_host_set_param(gait_host *host, gait_host_param param, gait_error *error)
{
    gait_game *game = host->game;
    const gait_param *found = gait_tuned_find(game, GAIT_ROLE_STYLE, param.name, error);
    gait_param_value value;
    if (!found || !gait_param_parse(found, param.value, &value, error)) return false;
    gait_text bytes = {0};
    gait_tuned_encode(&bytes, found, value);
    gait_record record = {.kind = GAIT_RECORD_TUNE,
                          .script = gait_player(game->sim)->style->path,
                          .name = param.name,
                          .data = bytes.bytes,
                          .size = bytes.size};
    bool set = bytes.failed ? gait_fail_memory(error) : apply(game, record, error);
    gait_text_free(&bytes);
    return set;
}

static bool find_style(const gait_host_desc *desc, gait_path *path, gait_error *error)
{
    if (!desc->style) return gait_fail(error, GAIT_ERROR_ARGUMENT, "`style` is missing");
    bool bundled = desc->scripts_folder &&
                   gait_path_format(path, "%s/styles/%s.lua", desc->scripts_folder, desc->style) &&
                   gait_file_stamp_of(path->text).kind == GAIT_FILE_REGULAR;
    return bundled || gait_catalog_resolve(GAIT_ENTRY_STYLE, desc->style, path, error);
}

static bool enter_level(gait_game *game, gait_vec3 spawn, gait_error *error)
{
    gait_text text = {0};
    gait_text_format(&text, "return { build = function() end, kill_y = -math.huge, spawn = { ");
    const double coordinates[] = {spawn.x, spawn.y, spawn.z};
    for (size_t i = 0; i < GAIT_COUNT(coordinates); i++) {
        gait_param_write(&text, GAIT_PARAM_NUMBER, (gait_param_value){.number = coordinates[i]},
                         '"');
        gait_text_format(&text, ", ");
    }
    gait_text_format(&text, "} }");
    bool supplied =
        text.failed ? gait_fail_memory(error) : gait_sources_supply(game, LEVEL, text.bytes, error);
    gait_text_free(&text);
    return supplied &&
           apply(game, (gait_record){.kind = GAIT_RECORD_LEVEL, .script = LEVEL}, error);
}

static bool start(gait_host *host, const gait_host_desc *desc, gait_error *error)
{
    gait_path style;
    if (!find_style(desc, &style, error) || !check_point("spawn", desc->spawn, error)) return false;
    gait_game_desc game = {.api = gait_api_for_games(), .scripts_folder = desc->scripts_folder};
    host->game = gait_game_create_empty(&game, error);
    if (!host->game) return false;

    gait_record rate = {.kind = GAIT_RECORD_FIX_RATE, .number = gait_double_to_bits(desc->rate)};
    bool well =
        (desc->rate == 0.0 || apply(host->game, rate, error)) &&
        apply(host->game, (gait_record){.kind = GAIT_RECORD_STYLE, .script = style.text}, error);
    for (size_t i = 0; well && i < desc->param_count; i++) {
        well = gait_host_set_param(host, desc->params[i], error);
    }
    for (size_t i = 0; well && i < desc->mesh_count; i++) {
        well = gait_host_add_mesh(host, &desc->meshes[i], NULL, error);
    }
    return well && enter_level(host->game, desc->spawn, error);
}

gait_host *gait_host_create(const gait_host_desc *desc, gait_error *error)
{
    gait_host *host = gait_allocate(NULL, sizeof *host);
    gait_error why = {GAIT_ERROR_MEMORY, "out of memory"};
    if (host && start(host, desc, &why)) return host;
    if (error) *error = why;
    gait_host_destroy(host);
    return NULL;
}

void gait_host_destroy(gait_host *host)
{
    if (host) gait_game_destroy(host->game);
    gait_free(NULL, host, sizeof *host);
}

double gait_host_rate(const gait_host *host)
{
    return gait_game_rate(host->game);
}

uint64_t gait_host_action(const gait_host *host, const char *name)
{
    int action = gait_game_action(host->game, name);
    return action < 0 ? 0 : gait_action_bit(action);
}

/* After a script has failed part way through. */
static void recover(lua_State *L, void *user)
{
    gait_game *game = user;
    game->sim->tasks.running = 0;
    gait_actors_sweep(game, L);
}

bool gait_host_tick(gait_host *host, const gait_host_input *input, gait_error *error)
{
    gait_game *game = host->game;
    if (!check_point("input",
                     v3(input->move_x, input->move_y, fabs(input->yaw) + fabs(input->pitch)),
                     error)) {
        return false;
    }
    gait_input fed = {gait_clamp(input->move_x, -1.0, 1.0), gait_clamp(input->move_y, -1.0, 1.0),
                      input->yaw, input->pitch,
                      input->actions & gait_player(game->sim)->style->actions};
    bool ran = gait_tick_run(game, fed, error);
    if (!ran) gait_script_protect(game->sim->L, recover, game, NULL);
    gait_journal_cut(&game->journal, 0);
    return ran;
}

gait_host_player gait_host_get(const gait_host *host)
{
    const gait_actor *player = gait_player(host->game->sim);
    const gait_walker *walker = gait_actor_walker(host->game, player);
    return (gait_host_player){.position = walker->state->position,
                              .velocity = walker->velocity,
                              .up = walker->state->up,
                              .yaw = walker->yaw,
                              .view_yaw = player->fed.yaw,
                              .radius = walker->state->radius,
                              .height = walker->state->height,
                              .eye = player->eye,
                              .grounded = walker->state->grounded,
                              .collider = player->id,
                              .ticks = gait_game_ticks(host->game)};
}

bool gait_host_teleport(gait_host *host, gait_vec3 position, gait_error *error)
{
    return check_point("position", position, error) &&
           gait_api_call_player(host->game, "teleport", position, error);
}

bool gait_host_launch(gait_host *host, gait_vec3 velocity, gait_error *error)
{
    return check_point("velocity", velocity, error) &&
           gait_api_call_player(host->game, "launch", velocity, error);
}

bool gait_host_save(gait_host *host, gait_host_state **state, gait_error *error)
{
    gait_host_state *saved = *state ? *state : gait_allocate(NULL, sizeof *saved);
    gait_hold *hold = saved ? gait_scene_hold(host->game->sim->scene) : NULL;
    if (!hold || !gait_arena_save(host->game->arena, &saved->snapshot)) {
        gait_hold_release(hold);
        if (!*state) gait_host_state_free(saved);
        return gait_fail_memory(error);
    }
    gait_hold_release(saved->hold);
    saved->hold = hold;
    saved->host = host;
    *state = saved;
    return true;
}

bool gait_host_restore(gait_host *host, const gait_host_state *state)
{
    if (!state || state->host != host) return false;
    gait_arena_restore(host->game->arena, &state->snapshot);
    return true;
}

void gait_host_state_free(gait_host_state *state)
{
    if (!state) return;
    gait_hold_release(state->hold);
    gait_snapshot_free(&state->snapshot);
    gait_free(NULL, state, sizeof *state);
}

uint64_t gait_host_hash(gait_host *host)
{
    return gait_game_hash(host->game);
}
