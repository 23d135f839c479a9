#include "sim/actors/actor.h"
#include "game/output/problems.h"
#include "sim/scripts/style.h"
#include "sim/scripts/tasks.h"
#include "sim/spawn/search.h"

static const double EYE_SHARE = 0.9; /* of the capsule's height */

gait_actor *gait_actor_find(const gait_simulation *sim, uint32_t number)
{
    if (sim->acting && sim->acting->number == number) return sim->acting;
    size_t low = 0, high = sim->actors.count;
    /* Until one is destroyed, an actor's number tells its place. */
    size_t place = high > 0 ? number - sim->actors.items[0]->number : 0;
    if (place < high && sim->actors.items[place]->number == number) return sim->actors.items[place];
    while (low < high) {
        size_t middle = (low + high) / 2;
        gait_actor *actor = sim->actors.items[middle];
        if (actor->number == number) return actor;
        if (actor->number < number) low = middle + 1;
        if (actor->number > number) high = middle;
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

static void act(gait_game *game, lua_State *L, uint32_t maker, gait_actor *actor)
{
    gait_simulation *sim = game->sim;
    gait_actor *borrower = actor && actor->own_params != LUA_NOREF ? actor : NULL;
    if (borrower != sim->borrower) {
        if (sim->borrower) trade_params(L, sim->borrower);
        if (borrower) trade_params(L, borrower);
        sim->borrower = borrower;
    }
    sim->acting = actor;
    sim->scene->maker = maker;
}

uint32_t gait_act_as(gait_game *game, lua_State *L, uint32_t maker)
{
    uint32_t before = game->sim->scene->maker;
    bool is_actor = maker != GAIT_OWNER_LEVEL && maker != GAIT_OWNER_OUTSIDE;
    act(game, L, maker, is_actor ? gait_actor_find(game->sim, maker) : NULL);
    return before;
}

gait_actor *gait_actor_create(gait_game *game, lua_State *L, gait_vec3 position, double yaw)
{
    gait_simulation *sim = game->sim;
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    gait_character_desc desc = gait_character_defaults();
    desc.position = position;
    gait_collider_id id;
    gait_error error;
    if (!gait_scene_add_character(sim->scene, &desc, NULL, &id, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    bool has_room = sim->actors_made + 1 < GAIT_OWNER_LEVEL &&
                    gait_array_reserve(allocator, &sim->actors, sim->actors.count + 1);
    gait_actor *actor = has_room ? gait_allocate(allocator, sizeof *actor) : NULL;
    if (!actor) gait_lua_error(L, "out of memory");

    *actor = (gait_actor){.number = ++sim->actors_made,
                          .id = id,
                          .own_params = LUA_NOREF,
                          .fed.yaw = yaw,
                          .spawn = position,
                          .spawn_yaw = yaw};
    gait_scene_properties(sim->scene, id)->actor = actor->number;
    gait_walker *walker = gait_actor_walker(game, actor);
    walker->yaw = walker->previous_yaw = yaw;

    game->api->push_collider(L, sim->scene, id);
    actor->handle = luaL_ref(L, LUA_REGISTRYINDEX);
    actor->input = game->api->push_input(L);
    actor->input->character = id;
    actor->input_handle = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    actor->state = luaL_ref(L, LUA_REGISTRYINDEX);
    sim->actors.items[sim->actors.count++] = actor;
    return actor;
}

void gait_actor_call(gait_game *game, lua_State *L, gait_actor *actor, const char *name,
                     int arguments)
{
    if (!actor->style || !gait_style_function(L, actor->style, name)) {
        lua_pop(L, arguments);
        return;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    lua_rotate(L, -arguments - 2, 2);
    uint32_t before = gait_act_as(game, L, actor->number);
    gait_error error;
    bool called = gait_script_call(L, arguments + 1, 0, &error);
    gait_act_as(game, L, before);
    if (!called) gait_raise(L, &error);
}

static void listen(gait_game *game, gait_actor *actor)
{
    gait_scene *scene = game->sim->scene;
    gait_scene_listen(scene, actor->id, gait_scene_properties(scene, actor->id)->callback_events,
                      actor->style->event_mask);
    actor->input->known = actor->style->actions;
}

/* Undoes what the last style, or the last life, did to the character. */
static void reset_character(gait_game *game, const gait_actor *actor)
{
    gait_scene *scene = game->sim->scene;
    gait_walker *walker = gait_actor_walker(game, actor);
    gait_style_capsule capsule = actor->style->capsule;
    gait_character *character = walker->character;
    gait_character_resize(character, capsule.radius, capsule.height, capsule.skin, NULL);
    gait_character_set_step(character, capsule.step);
    gait_character_set_slope(character, capsule.slope);
    gait_character_set_solid(character, true);
    if (!v3_equal(walker->state->up, GAIT_UP)) gait_character_set_up(character, GAIT_UP);
    gait_dynamics_set_filter(&scene->dynamics, actor->id, NULL);
    gait_scene_properties(scene, actor->id)->look.visible = true;
    walker->fall_speed = walker->state->grounded ? 0.0 : -walker->velocity.y;
}

void gait_actor_make_room(gait_game *game, const gait_actor *actor)
{
    reset_character(game, actor);
    if (!gait_character_make_room(gait_actor_walker(game, actor)->character)) {
        gait_spawn_nearest_free(game->sim->scene, actor->id);
    }
}

void gait_actor_start(gait_game *game, lua_State *L, gait_actor *actor)
{
    if (!gait_actor_walker(game, actor)) return;
    reset_character(game, actor);
    actor->eye = actor->previous_eye = actor->style->capsule.height * EYE_SHARE;
    actor->steers = false;
    actor->animator.count = 0;
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, actor->state);
    listen(game, actor);
    gait_actor_call(game, L, actor, "start", 0);
}

void gait_actor_refit(gait_game *game, gait_actor *actor, gait_style_capsule before)
{
    gait_walker *walker = gait_actor_walker(game, actor);
    if (!walker) return;
    /* Only what was edited is touched: the style may have crouched, or set a step of its own. */
    gait_style_capsule now = actor->style->capsule;
    if (now.radius != before.radius || now.height != before.height || now.skin != before.skin) {
        double growth = now.height / before.height;
        double height = walker->state->height == before.height
                            ? now.height
                            : gait_max(walker->state->height * growth, 2.0 * now.radius);
        gait_character_resize(walker->character, now.radius, height, now.skin, NULL);
        actor->eye *= growth;
    }
    if (now.step != before.step) gait_character_set_step(walker->character, now.step);
    if (now.slope != before.slope) gait_character_set_slope(walker->character, now.slope);
    listen(game, actor);
}

static void free_actor(gait_game *game, lua_State *L, gait_actor *actor)
{
    const gait_allocator *allocator = gait_arena_allocator(game->arena);
    int references[] = {actor->handle, actor->state, actor->input_handle, actor->own_params};
    for (size_t i = 0; i < GAIT_COUNT(references); i++) {
        luaL_unref(L, LUA_REGISTRYINDEX, references[i]);
    }
    gait_array_free(allocator, &actor->animator);
    gait_free(allocator, actor, sizeof *actor);
}

void gait_clear_made_by(gait_game *game, lua_State *L, uint32_t maker)
{
    gait_tasks_stop_made_by(&game->sim->tasks, L, maker, false);
    gait_tasks_stop_made_by(&game->sim->tasks, L, maker, true);
    gait_scene_remove_made_by(game->sim->scene, maker);
}

void gait_actor_face(gait_game *game, gait_actor *actor, double yaw)
{
    gait_walker *walker = gait_actor_walker(game, actor);
    walker->yaw = walker->previous_yaw = yaw;
    actor->fed.yaw = actor->input->now.yaw = yaw;
    if (actor->number == GAIT_OWNER_PLAYER) game->sim->view_placed = true;
    gait_scene_follow(game->sim->scene, walker);
}

void gait_actor_place(gait_game *game, lua_State *L, gait_actor *actor)
{
    actor->must_respawn = false;
    gait_tasks_stop_made_by(&game->sim->tasks, L, actor->number, false);
    gait_scene_remove_made_by(game->sim->scene, actor->number);
    gait_walker *walker = gait_actor_walker(game, actor);
    if (!walker) return;
    if (!v3_equal(walker->state->up, GAIT_UP)) gait_character_set_up(walker->character, GAIT_UP);
    gait_walker_teleport(walker, actor->spawn);
    gait_character_take_travel(walker->character);
    walker->velocity = GAIT_ZERO;
    gait_actor_face(game, actor, actor->spawn_yaw);
}

void gait_actor_respawn(gait_game *game, lua_State *L, gait_actor *actor)
{
    gait_actor_call(game, L, actor, "stop", 0);
    gait_actor_place(game, L, actor);
    gait_actor_start(game, L, actor);
}

void gait_actor_tick(gait_game *game, lua_State *L, gait_actor *actor, double dt)
{
    gait_walker *walker = gait_actor_walker(game, actor);
    if (!walker) return;
    actor->fed.yaw += walker->turned;
    actor->input->before = actor->input->now.down;
    actor->input->now = actor->fed;
    actor->previous_eye = actor->eye;
    walker->yaw = actor->steers ? walker->yaw + walker->turned : actor->fed.yaw;

    act(game, L, actor->number, actor);
    if (!gait_style_function(L, actor->style, "tick")) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->handle);
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->input_handle);
    lua_pushnumber(L, dt);
    lua_call(L, 3, 0);
}

void gait_actors_sweep(gait_game *game, lua_State *L)
{
    gait_act_as(game, L, GAIT_OWNER_OUTSIDE);
    gait_simulation *sim = game->sim;
    size_t kept = 0;
    /* An actor comes after the one that made it, so this also reaches those that go with it. */
    for (size_t i = 0; i < sim->actors.count; i++) {
        gait_actor *actor = sim->actors.items[i];
        if (gait_actor_walker(game, actor)) {
            sim->actors.items[kept++] = actor;
            continue;
        }
        gait_clear_made_by(game, L, actor->number);
        free_actor(game, L, actor);
    }
    sim->actors.count = kept;
}

void gait_actors_settle(gait_game *game, lua_State *L)
{
    gait_simulation *sim = game->sim;
    for (size_t i = 0, count = sim->actors.count; i < count; i++) {
        gait_actor *actor = sim->actors.items[i];
        const gait_walker *walker = gait_actor_walker(game, actor);
        if (walker && (actor->must_respawn || walker->state->position.y < sim->level.kill_y)) {
            gait_actor_respawn(game, L, actor);
        }
    }
    gait_actors_sweep(game, L);
}
