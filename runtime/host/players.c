/* gait/host/players.h: adding, removing and changing them. */
#include "host/players.h"

#include "host/cameras.h"
#include "host/edit.h"
#include "host/events.h"
#include "sim/edit.h"
#include "sim/placement.h"
#include "sim/scene/entities.h"
#include "sim/scene/names.h"

/* Of GAIT_MEMORY_LIMIT. The rest is kept for those who are already playing. */
enum { JOINING_MEGABYTES = 48 };

/* Collects garbage first, but only when it could decide whether a player is refused. */
static int script_kilobytes(const gait_host *host)
{
    lua_State *L = gait_sim_lua(host->sim);
    if (lua_gc(L, LUA_GCCOUNT) > JOINING_MEGABYTES << 10) lua_gc(L, LUA_GCCOLLECT);
    return lua_gc(L, LUA_GCCOUNT);
}

/* After loading a style. Scripts held `before` kilobytes without it. */
static bool check_memory(gait_host *host, int before, gait_error *error)
{
    int now = script_kilobytes(host);
    return now <= JOINING_MEGABYTES << 10 || now <= before ||
           gait_fail(
               error, GAIT_ERROR_LIMIT,
               "the host is full: with this player's style, its scripts would hold over %d MB",
               JOINING_MEGABYTES);
}

static bool check_desc(const gait_host_player_desc *desc, gait_error *error)
{
    if (!desc->style && (desc->preset || desc->param_count > 0)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "there is a `preset` or `params`, but `style` is missing");
    }
    return (desc->param_count == 0 || gait_host_check_given("params", desc->params, error)) &&
           gait_scene_check_text(desc->name, "name", error) &&
           (desc->at_level_spawn || (gait_host_check_point("position", desc->position, error) &&
                                     gait_host_check_number("yaw", desc->yaw, error)));
}

static bool load_style(gait_host *host, const gait_actor *actor, const gait_host_player_desc *desc,
                       gait_error *error)
{
    gait_path path;
    if (!gait_host_sources_find(&host->files, NULL, "style", desc->style, &path, error) ||
        !gait_sim_load_style(host->sim, actor->number, path.text, error)) {
        return false;
    }
    if (desc->preset &&
        !gait_host_apply_preset(host, actor->label, GAIT_HOST_STYLE, desc->preset, error))
        return false;
    for (uint32_t i = 0; i < desc->param_count; i++) {
        gait_host_param param = desc->params[i];
        if (!gait_host_tune_text(host, actor->label, GAIT_HOST_STYLE, param.name, param.value,
                                 error))
            return false;
    }
    return true;
}

gait_actor *gait_host_make_player(gait_host *host, const gait_host_player_desc *desc,
                                  gait_error *error)
{
    uint32_t number = check_desc(desc, error) ? gait_sim_add_player(host->sim, error) : 0;
    if (!number) return NULL;

    gait_scene *scene = gait_sim_scene(host->sim);
    gait_actor *actor = gait_actor_find(gait_sim_actors(host->sim), number);
    actor->label = ++host->players_made;
    gait_scene_set_user(scene, actor->id, desc->user);
    gait_scene_properties(scene, actor->id)->from_driver = true;
    if (!desc->at_level_spawn) {
        actor->spawn = desc->position;
        actor->spawn_yaw = desc->yaw;
    }
    bool made = gait_scene_set_name(scene, actor->id, desc->name, error) &&
                (!desc->style || load_style(host, actor, desc, error));
    return made ? actor : NULL;
}

static bool make_and_start(gait_host *host, const gait_host_player_desc *desc, gait_error *error)
{
    const gait_actor *actor = gait_host_make_player(host, desc, error);
    return actor && gait_sim_start_player(host->sim, actor->number, error);
}

/* It runs no script, so there is no need to copy the host first. */
static uint32_t add_stand_in(gait_host *host, const gait_host_player_desc *desc, gait_error *error)
{
    uint32_t player = host->players_made + 1;
    if (make_and_start(host, desc, error)) return player;
    gait_host_remove_player(host, player);
    return 0;
}

uint32_t gait_host_add_player(gait_host *host, const gait_host_player_desc *desc, gait_error *error)
{
    if (!gait_host_check_given("host", host, error) || !gait_host_check_given("desc", desc, error))
        return 0;
    if (!desc->style) return add_stand_in(host, desc, error);
    gait_host_edit edit;
    if (!gait_host_begin_edit(host, &edit, error)) return 0;
    bool added = make_and_start(host, desc, error) && check_memory(host, 0, error);
    return gait_host_end_edit(host, &edit, added) ? host->players_made : 0;
}

bool gait_host_remove_player(gait_host *host, uint32_t player)
{
    const gait_actor *actor = gait_host_actor(host, player, NULL);
    if (!actor) return false;
    gait_host_report_exits(host, actor);
    gait_sim_remove_player(host->sim, actor->number, NULL);
    gait_host_cameras_catch_up(host, true);
    return true;
}

uint32_t gait_host_players(const gait_host *host, uint32_t *players, uint32_t capacity)
{
    if (!host) return 0;
    const gait_actors *actors = gait_sim_actors(host->sim);
    for (size_t i = 0; players && i < actors->player_count && i < capacity; i++)
        players[i] = actors->list.items[i]->label;
    return (uint32_t)actors->player_count;
}

bool gait_host_set_style(gait_host *host, uint32_t player, const char *style, gait_error *error)
{
    gait_actor *actor = gait_host_actor(host, player, error);
    gait_path path;
    gait_host_edit edit;
    if (!actor ||
        (style && !gait_host_sources_find(&host->files, NULL, "style", style, &path, error)) ||
        !gait_host_begin_edit(host, &edit, error)) {
        return false;
    }
    actor->fed.down &= GAIT_BUILTIN_ACTION_BITS;
    gait_host_report_exits(host, actor);
    int before = script_kilobytes(host);
    bool done = gait_sim_set_style(host->sim, actor->number, style ? path.text : NULL, error) &&
                (!style || check_memory(host, before, error));
    return gait_host_end_edit(host, &edit, done);
}

static bool call(gait_host *host, uint32_t player, const char *method, const char *name,
                 const gait_vec3 *argument, gait_error *error)
{
    const gait_actor *actor = gait_host_actor(host, player, error);
    if (!actor || !gait_host_check_given(name, argument, error) ||
        !gait_host_check_point(name, *argument, error)) {
        return false;
    }
    bool called = gait_sim_call_player(host->sim, actor->number, method, *argument, error);
    gait_host_cameras_catch_up(host, true);
    return called;
}

bool gait_host_teleport_player(gait_host *host, uint32_t player, const gait_vec3 *position,
                               gait_error *error)
{
    return call(host, player, "teleport", "position", position, error);
}

bool gait_host_launch_player(gait_host *host, uint32_t player, const gait_vec3 *velocity,
                             gait_error *error)
{
    return call(host, player, "launch", "velocity", velocity, error);
}

bool gait_host_face_player(gait_host *host, uint32_t player, double yaw, gait_error *error)
{
    const gait_actor *actor = gait_host_actor(host, player, error);
    if (!actor || !gait_host_check_number("yaw", yaw, error)) return false;
    gait_sim_face(host->sim, actor->number, yaw);
    gait_host_cameras_catch_up(host, true);
    return true;
}

bool gait_host_respawn_player(gait_host *host, uint32_t player, gait_error *error)
{
    const gait_actor *actor = gait_host_actor(host, player, error);
    if (!actor) return false;
    bool done = gait_sim_respawn(host->sim, actor->number, false, error);
    gait_host_cameras_catch_up(host, true);
    return done;
}

bool gait_host_set_spawn(gait_host *host, uint32_t player, const gait_vec3 *position, double yaw,
                         gait_error *error)
{
    gait_actor *actor = gait_host_actor(host, player, error);
    if (!actor || !gait_host_check_given("position", position, error) ||
        !gait_host_check_point("position", *position, error) ||
        !gait_host_check_number("yaw", yaw, error)) {
        return false;
    }
    actor->spawn = *position;
    actor->spawn_yaw = yaw;
    return true;
}

bool gait_host_place(gait_host *host, uint32_t player, const gait_host_placement *placement,
                     gait_error *error)
{
    gait_actor *actor = gait_host_actor(host, player, error);
    if (!actor || !gait_host_check_given("placement", placement, error) ||
        !gait_host_check_point("position", placement->position, error) ||
        !gait_host_check_point("velocity", placement->velocity, error) ||
        !gait_host_check_point("up", placement->up, error) ||
        !gait_host_check_number("yaw", placement->yaw, error)) {
        return false;
    }
    if (actor->style)
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "only a stand-in is placed; teleport a player");

    const gait_walker *walker = gait_host_walker(host, actor);
    const gait_character_state *state = walker->state;
    double radius = placement->radius != 0.0 ? placement->radius : state->radius;
    double height = placement->height != 0.0 ? placement->height : state->height;
    gait_character_shape shape = placement->box ? GAIT_CHARACTER_BOX : GAIT_CHARACTER_CAPSULE;
    if (placement->radius == 0.0) shape = state->shape;
    bool is_new = shape != state->shape || radius != state->radius || height != state->height;
    double skin = gait_min(state->skin, gait_min(radius, height) / 4.0);
    if (is_new && !gait_character_reshape(walker->character, shape, radius, height, skin, error))
        return false;
    gait_vec3 up = v3_normalized(placement->up);
    bool turns = !v3_equal(up, GAIT_ZERO) && !v3_equal(up, state->up);
    gait_placement wanted = {placement->position,
                             placement->velocity,
                             turns ? gait_quat_between(GAIT_UP, up) : state->basis,
                             placement->yaw,
                             height,
                             .grounded = true};
    gait_sim_place(host->sim, actor->number, &wanted, state->position);
    actor->placed = true;
    return true;
}
