#include "sim/actors/actor.h"

#include "character/settings.h"
#include "sim/scene/attachments.h"
#include "sim/scene/entities.h"
#include "sim/scripts/errors.h"
#include "sim/scripts/moves.h"
#include "sim/spawn/nearest.h"
#include <string.h>

static const double EYE_SHARE = 0.9; /* of the capsule's height */

gait_actor *gait_actor_find(const gait_actors *actors, uint32_t number)
{
    if (actors->acting && actors->acting->number == number) return actors->acting;
    gait_actor *const *list = actors->list.items;
    size_t low = gait_owner_is_player(number) ? 0 : actors->player_count, high = actors->list.count;
    /* Until one is destroyed, an actor's number tells its place. */
    size_t place = low < high ? low + (number - list[low]->number) : high;
    if (place < high && list[place]->number == number) return list[place];
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (list[middle]->number == number) return list[middle];
        if (list[middle]->number < number) low = middle + 1;
        if (list[middle]->number > number) high = middle;
    }
    return NULL;
}

/* Trades the actor's own values for those in its style's table, so doing it twice undoes it. */
static void trade_params(lua_State *L, const gait_actor *actor)
{
    if (actor->style->params == LUA_NOREF) return;
    luaL_checkstack(L, 8, NULL);
    int shared = lua_gettop(L) + 1, own = shared + 1, name = own + 1;
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->style->params);
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->own_params);
    for (lua_pushnil(L); lua_next(L, own); lua_settop(L, name)) {
        lua_pushvalue(L, name);
        lua_pushvalue(L, name);
        if (lua_rawget(L, shared) == LUA_TNIL) continue; /* a reload has taken it away */
        lua_rawset(L, own);
        lua_pushvalue(L, name);
        lua_insert(L, -2);
        lua_rawset(L, shared);
    }
    lua_settop(L, shared - 1);
}

static void trade_random(lua_State *L, gait_actor *actor)
{
    if (!actor || !gait_owner_is_player(actor->number)) return;
    gait_random *in_use = gait_script_random(L), other = actor->random;
    actor->random = *in_use;
    *in_use = other;
}

static void act(gait_actors *actors, lua_State *L, uint32_t owner, gait_actor *actor)
{
    gait_field_cache_close(actors->player_fields);
    gait_field_cache_close(actors->input_fields);
    gait_actor *overriding = actor && actor->own_params != LUA_NOREF ? actor : NULL;
    if (overriding != actors->overriding) {
        if (actors->overriding) trade_params(L, actors->overriding);
        if (overriding) trade_params(L, overriding);
        actors->overriding = overriding;
    }
    if (actors->styles->separate_random) {
        trade_random(L, actors->acting);
        trade_random(L, actor);
    }
    actors->acting = actor;
    actors->scene->owner = owner;
}

uint32_t gait_act_as(gait_actors *actors, lua_State *L, uint32_t owner)
{
    uint32_t before = actors->scene->owner;
    bool is_actor = owner != GAIT_OWNER_LEVEL && owner != GAIT_OWNER_OUTSIDE;
    act(actors, L, owner, is_actor ? gait_actor_find(actors, owner) : NULL);
    return before;
}

gait_actor *gait_actor_create(gait_actors *actors, lua_State *L, bool is_player, gait_vec3 position,
                              double yaw)
{
    const gait_allocator *allocator = &actors->scene->world->allocator;
    gait_character_desc desc = gait_character_defaults();
    desc.position = position;
    gait_collider_id id;
    gait_error error;
    if (!gait_scene_add_character(actors->scene, &desc, NULL, &id, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    uint32_t *made = is_player ? &actors->players_made : &actors->scripted_made;
    bool has_room = *made < GAIT_LAST_PLAYER &&
                    gait_array_reserve(allocator, &actors->list, actors->list.count + 1);
    gait_actor *actor = has_room ? gait_allocate(allocator, sizeof *actor) : NULL;
    if (!actor) gait_lua_error(L, "out of memory");

    *actor = (gait_actor){.number = ++*made + (is_player ? 0 : GAIT_LAST_PLAYER),
                          .id = id,
                          .own_params = LUA_NOREF,
                          .tuning.allocator = allocator,
                          .fed.yaw = yaw,
                          .spawn = position,
                          .spawn_yaw = yaw};
    /* The first player draws what it would in a game of its own. */
    actor->random.state = GAIT_RANDOM_SEED + ((uint64_t)(actor->number - 1) << 32);
    gait_scene_properties(actors->scene, id)->actor = actor->number;
    gait_walker *walker = gait_actor_walker(actors, actor);
    walker->yaw = walker->previous_yaw = yaw;

    gait_lua_push_collider(L, actors->scene, id);
    actor->handle = luaL_ref(L, LUA_REGISTRYINDEX);
    actor->input = gait_lua_new(L, gait_lua_only_world(L)->types->input, sizeof *actor->input);
    actor->input->character = id;
    actor->input_handle = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    actor->state = luaL_ref(L, LUA_REGISTRYINDEX);
    size_t place = is_player ? actors->player_count++ : actors->list.count;
    gait_actor **from = actors->list.items + place;
    memmove((void *)(from + 1), (void *)from,
            (actors->list.count++ - place) * sizeof(gait_actor *));
    *from = actor;
    return actor;
}

void gait_actor_fail(gait_actors *actors, gait_actor *actor, const gait_error *error)
{
    actor->failed = true;
    actors->supervisor->failed(actors->supervisor->user, actor->number, error);
}

/* Calls the function on top, with the actor and the arguments below it. */
static void call_as(gait_actors *actors, lua_State *L, gait_actor *actor, int arguments)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    lua_rotate(L, -arguments - 2, 2);
    uint32_t before = gait_act_as(actors, L, actor->number);
    gait_error error;
    bool called = gait_script_call(L, arguments + 1, 0, &error);
    gait_act_as(actors, L, before);
    if (called) return;

    /* A jump pad is not to blame for a broken `on_launch`. */
    if (actors->supervisor && actors->ticking && before != actor->number) {
        if (!gait_script_is_stopped(gait_script_of(L))) {
            gait_actor_fail(actors, actor, &error);
            return;
        }
        if (!actors->overrunner) actors->overrunner = actor->number;
    }
    gait_raise(L, &error);
}

void gait_actor_call(gait_actors *actors, lua_State *L, gait_actor *actor, const char *name,
                     int arguments)
{
    if (actor->style && !actor->failed && gait_style_function(L, actor->style, name)) {
        call_as(actors, L, actor, arguments);
    } else {
        lua_pop(L, arguments);
    }
}

void gait_actor_end_move(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    if (!actor->style || actor->failed || !gait_moves_in_progress(L, actor->state)) return;
    if (!gait_actor_walker(actors, actor)) return;
    gait_moves_push_function(L, actor->style->require, "stop");
    call_as(actors, L, actor, 0);
}

void gait_actor_stop(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    gait_actor_end_move(actors, L, actor);
    gait_actor_call(actors, L, actor, "stop", 0);
}

static void listen(gait_actors *actors, gait_actor *actor)
{
    gait_scene *scene = actors->scene;
    bool is_watched = actors->supervisor && gait_owner_is_player(actor->number);
    gait_scene_listen(scene, actor->id, gait_scene_properties(scene, actor->id)->callback_events,
                      actor->style->event_mask | (is_watched ? actors->supervisor->events : 0));
    actor->input->known = actor->style->actions;
    actor->input->asked = 0;
}

/* Undoes what the last style, or the last life, did to the character. */
static void reset_character(gait_actors *actors, const gait_actor *actor)
{
    gait_scene *scene = actors->scene;
    gait_walker *walker = gait_actor_walker(actors, actor);
    gait_style_capsule capsule = actor->style->capsule;
    gait_character *character = walker->character;
    gait_character_reshape(character, capsule.shape, capsule.radius, capsule.height, capsule.skin,
                           NULL);
    gait_character_set_step(character, capsule.step);
    gait_character_set_slope(character, capsule.slope);
    gait_character_set_solid(character, true);
    if (!v3_equal(walker->state->up, GAIT_UP)) gait_character_set_up(character, GAIT_UP);
    gait_dynamics_set_filter(&scene->dynamics, actor->id, NULL);
    gait_scene_properties(scene, actor->id)->appearance.visible = true;
    walker->fall_speed = walker->state->grounded ? 0.0 : -walker->velocity.y;
}

void gait_actor_make_room(gait_actors *actors, const gait_actor *actor)
{
    reset_character(actors, actor);
    if (!gait_character_make_room(gait_actor_walker(actors, actor)->character)) {
        gait_spawn_nearest_free(actors->scene, actor->id);
    }
}

void gait_actor_start(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    if (!actor->style || !gait_actor_walker(actors, actor)) return;
    reset_character(actors, actor);
    actor->eye = actor->previous_eye = actor->style->capsule.height * EYE_SHARE;
    actor->steers = false;
    actor->animator.count = 0;
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, actor->state);
    listen(actors, actor);
    actor->failed = false;
    actor->must_start = actors->supervisor != NULL;
    gait_actor_call(actors, L, actor, "start", 0);
    if (!actor->failed) actor->must_start = false;
}

void gait_actor_refit(gait_actors *actors, gait_actor *actor, gait_style_capsule before)
{
    gait_walker *walker = gait_actor_walker(actors, actor);
    if (!walker) return;
    /* Only what was edited is touched: the style may have crouched, or set a step of its own. */
    gait_style_capsule now = actor->style->capsule;
    if (now.radius != before.radius || now.height != before.height || now.skin != before.skin ||
        now.shape != before.shape) {
        double growth = now.height / before.height;
        double height = walker->state->height == before.height
                            ? now.height
                            : gait_max(walker->state->height * growth,
                                       gait_least_height(now.shape, now.radius, now.skin));
        gait_character_reshape(walker->character, now.shape, now.radius, height, now.skin, NULL);
        actor->eye *= growth;
    }
    if (now.step != before.step) gait_character_set_step(walker->character, now.step);
    if (now.slope != before.slope) gait_character_set_slope(walker->character, now.slope);
    listen(actors, actor);
}

static void free_actor(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    const gait_allocator *allocator = &actors->scene->world->allocator;
    int references[] = {actor->handle, actor->state, actor->input_handle, actor->own_params};
    for (size_t i = 0; i < GAIT_COUNT(references); i++) {
        luaL_unref(L, LUA_REGISTRYINDEX, references[i]);
    }
    if (actor->style && !actor->style->shared) gait_style_free(actors->styles, L, actor->style);
    gait_script_map_free(&actor->tuning);
    gait_array_free(allocator, &actor->animator);
    gait_free(allocator, actor, sizeof *actor);
}

void gait_clear_owned_by(gait_actors *actors, lua_State *L, uint32_t owner)
{
    gait_tasks_stop_owned_by(actors->tasks, L, owner, false);
    gait_tasks_stop_owned_by(actors->tasks, L, owner, true);
    gait_scene_remove_owned_by(actors->scene, owner);
}

void gait_actor_face(gait_actors *actors, gait_actor *actor, double yaw)
{
    gait_walker *walker = gait_actor_walker(actors, actor);
    walker->yaw = walker->previous_yaw = yaw;
    actor->fed.yaw = actor->input->now.yaw = yaw;
    gait_field_cache_expire(actors->input_fields);
    actor->carried_yaw = 0.0;
    actor->times_faced++;
    gait_scene_follow(actors->scene, walker);
}

void gait_actor_restart(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    actor->must_respawn = false;
    actor->times_spawned++;
    gait_tasks_stop_owned_by(actors->tasks, L, actor->number, false);
    gait_scene_remove_owned_by(actors->scene, actor->number);
    gait_walker *walker = gait_actor_walker(actors, actor);
    if (!walker) return;
    if (!v3_equal(walker->state->up, GAIT_UP)) gait_character_set_up(walker->character, GAIT_UP);
    gait_walker_teleport(walker, actor->spawn);
    gait_character_take_travel(walker->character);
    walker->velocity = GAIT_ZERO;
    gait_actor_face(actors, actor, actor->spawn_yaw);
    if (actors->supervisor && actor->times_spawned > 1)
        actors->supervisor->respawned(actors->supervisor->user, actor);
    gait_actor_start(actors, L, actor);
}

void gait_actor_respawn(gait_actors *actors, lua_State *L, gait_actor *actor)
{
    gait_actor_stop(actors, L, actor);
    gait_actor_restart(actors, L, actor);
}

void gait_actor_tick(gait_actors *actors, lua_State *L, gait_actor *actor, double dt)
{
    if (actor->must_start && !actor->failed) gait_actor_start(actors, L, actor);
    gait_walker *walker = gait_actor_walker(actors, actor);
    if (!walker || !actor->style || actor->failed) return;
    actor->carried_yaw = walker->turned;
    actor->fed.yaw += walker->turned;
    actor->input->before = actor->input->now.down;
    actor->input->now = actor->fed;
    actor->previous_eye = actor->eye;
    actor->probed = (gait_collider_id){0};
    walker->yaw = actor->steers ? walker->yaw + walker->turned : actor->fed.yaw;

    act(actors, L, actor->number, actor);
    if (!gait_style_push_tick(L, actor->style)) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    gait_field_cache_open(L, actors->player_fields);
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->input_handle);
    gait_field_cache_open(L, actors->input_fields);
    lua_pushnumber(L, dt);
    lua_call(L, 3, 0);

    if (!gait_moves_in_progress(L, actor->state) || !gait_actor_walker(actors, actor)) return;
    gait_moves_push_function(L, actor->style->require, "after_tick");
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    lua_pushnumber(L, dt);
    lua_call(L, 2, 0);
}

void gait_actors_sweep(gait_actors *actors, lua_State *L)
{
    gait_act_as(actors, L, GAIT_OWNER_OUTSIDE);
    size_t kept = 0;
    /* An actor comes after the one that made it, so this also reaches those that go with it. */
    for (size_t i = 0; i < actors->list.count; i++) {
        gait_actor *actor = actors->list.items[i];
        if (gait_actor_walker(actors, actor)) {
            actors->list.items[kept++] = actor;
            continue;
        }
        gait_clear_owned_by(actors, L, actor->number);
        actors->player_count -= gait_owner_is_player(actor->number);
        free_actor(actors, L, actor);
    }
    actors->list.count = kept;
}

void gait_actors_settle(gait_actors *actors, lua_State *L, double kill_y)
{
    bool may_have_gone = false;
    for (size_t i = 0, count = actors->list.count; i < count; i++) {
        gait_actor *actor = actors->list.items[i];
        const gait_walker *walker = gait_actor_walker(actors, actor);
        if (walker && !actor->must_respawn && walker->state->position.y >= kill_y) continue;
        may_have_gone = true;
        if (walker && !actor->failed && (actor->style || !actors->supervisor))
            gait_actor_respawn(actors, L, actor);
    }
    gait_act_as(actors, L, GAIT_OWNER_OUTSIDE);
    if (may_have_gone) gait_actors_sweep(actors, L);
}
