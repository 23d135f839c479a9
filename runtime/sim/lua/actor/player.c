/* The player and actors: characters that run a style. */
#include "game/history/edit.h"
#include "game/lua/handle.h"
#include "script/script.h"
#include "sim/actors/actor.h"
#include "view/camera.h"

gait_lua_actor gait_api_check_actor(lua_State *L, int index)
{
    const gait_lua_collider *handle = gait_lua_check(L, index, "self", &gait_lua_player_type);
    const gait_lua_world *world = handle->world;
    gait_game *game = world->host.user;
    gait_actor *actor = NULL;
    if (world->scene && gait_world_find(world->scene->world, handle->id)) {
        actor = gait_actor_find(game->sim, gait_scene_properties(world->scene, handle->id)->actor);
    }
    if (!actor) gait_lua_error(L, "this character has been destroyed");
    return (gait_lua_actor){world, game, actor};
}

bool gait_api_forwarded(lua_State *L, gait_lua_actor self, const char *member, bool is_field)
{
    if (!self.world->home) return false;
    if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) gait_api_guard(L, self.world, member);
    gait_edit_forward_call(self.game, L, member, is_field);
    return true;
}

static bool forwarded_field(lua_State *L, gait_lua_actor self)
{
    return self.world->home && gait_api_forwarded(L, self, lua_tostring(L, 2), true);
}

static int get_world(lua_State *L)
{
    gait_api_push_world(L, gait_api_check_actor(L, 1).world->scene);
    return 1;
}

static int get_state(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (!self.world->home) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, self.actor->state);
    } else if (gait_script_kind_of(L) == GAIT_SCRIPT_VIEW) {
        gait_frame_push_state(self.game, L, self.actor);
    } else {
        gait_error error;
        lua_State *home = self.world->home;
        lua_rawgeti(home, LUA_REGISTRYINDEX, self.actor->state);
        bool copied = gait_lua_copy(home, lua_gettop(home), L, 0, &error);
        lua_pop(home, 1);
        if (!copied) gait_lua_error(L, "%s", error.message);
    }
    return 1;
}

static int set_state(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (forwarded_field(L, self)) return 0;
    gait_lua_check_table(L, 3, "state");
    lua_settop(L, 3);
    lua_rawseti(L, LUA_REGISTRYINDEX, self.actor->state);
    return 0;
}

static int get_yaw(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    lua_pushnumber(L,
                   gait_blended_yaw(gait_actor_walker(self.game, self.actor), self.world->blend));
    return 1;
}

static int set_yaw(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (forwarded_field(L, self)) return 0;
    gait_walker *walker = gait_actor_walker(self.game, self.actor);
    walker->yaw = gait_lua_check_number(L, 3, "yaw");
    self.actor->steers = true;
    gait_scene_follow(self.world->scene, walker);
    return 0;
}

static int get_eye(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    const gait_actor *actor = self.actor;
    lua_pushnumber(L, actor->eye - (actor->eye - actor->previous_eye) * (1.0 - self.world->blend));
    return 1;
}

static int set_eye(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (!forwarded_field(L, self)) self.actor->eye = gait_lua_check_number(L, 3, "eye");
    return 0;
}

static int get_spawn(lua_State *L)
{
    gait_lua_push_vec3(L, gait_api_check_actor(L, 1).actor->spawn);
    return 1;
}

static int set_spawn(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (forwarded_field(L, self)) return 0;
    self.actor->spawn = gait_within_reach(gait_lua_check_vec3(L, 3, "spawn"));
    return 0;
}

static int get_spawn_yaw(lua_State *L)
{
    lua_pushnumber(L, gait_api_check_actor(L, 1).actor->spawn_yaw);
    return 1;
}

static int set_spawn_yaw(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (!forwarded_field(L, self)) self.actor->spawn_yaw = gait_lua_check_number(L, 3, "spawn_yaw");
    return 0;
}

/* player:launch(velocity) */
static int l_launch(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    gait_vec3 velocity = gait_lua_check_vec3(L, 2, "velocity");
    if (gait_api_forwarded(L, self, "launch", false)) return 0;
    gait_actor_walker(self.game, self.actor)->fall_speed = 0.0; /* simple_move's own */
    gait_lua_push_vec3(L, velocity);
    gait_actor_call(self.game, L, self.actor, "on_launch", 1);
    return 0;
}

typedef struct {
    const char *method;
    gait_vec3 argument;
} player_call;

static void call_player(lua_State *L, void *user)
{
    const player_call *call = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, gait_player(gait_game_of(L)->sim)->handle);
    lua_getfield(L, 1, call->method);
    lua_insert(L, 1);
    gait_lua_push_vec3(L, call->argument);
    lua_call(L, 2, 0);
}

bool gait_api_call_player(gait_game *game, const char *method, gait_vec3 argument,
                          gait_error *error)
{
    return gait_script_protect(game->sim->L, call_player, &(player_call){method, argument}, error);
}

/* player:respawn() */
static int l_respawn(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (gait_api_forwarded(L, self, "respawn", false)) return 0;
    /* A script that is part way through its tick still needs its state. */
    self.actor->must_respawn = true;
    if (!self.game->sim->ticking && self.world->scene->maker == GAIT_OWNER_OUTSIDE) {
        gait_actor_respawn(self.game, L, self.actor);
    }
    return 0;
}

/* player:face(yaw) */
static int l_face(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    double yaw = gait_lua_check_number(L, 2, "yaw");
    if (!gait_api_forwarded(L, self, "face", false)) gait_actor_face(self.game, self.actor, yaw);
    return 0;
}

/* actor:feed{ move_x, move_y, yaw, pitch, ACTION = true } */
static int l_feed(lua_State *L)
{
    gait_lua_actor self = gait_api_check_actor(L, 1);
    if (self.actor->number == GAIT_OWNER_PLAYER) {
        gait_lua_error(L, "only an actor can be fed; the player's input is the game's");
    }
    gait_input input = self.actor->fed;
    gait_api_read_input(L, 2, self.game, &input, NULL);
    if (!gait_api_forwarded(L, self, "feed", false)) self.actor->fed = input;
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"world", get_world, NULL},
    {"state", get_state, set_state},
    {"yaw", get_yaw, set_yaw},
    {"eye", get_eye, set_eye},
    {"spawn", get_spawn, set_spawn},
    {"spawn_yaw", get_spawn_yaw, set_spawn_yaw},
    {"animator", gait_api_get_animator, NULL},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"launch", l_launch}, {"respawn", l_respawn}, {"face", l_face}, {"feed", l_feed}, {NULL, NULL},
};

const gait_lua_type gait_lua_player_type = {
    .name = "player",
    .class_name = "gait.Player",
    .base = &gait_lua_character_type,
    .fields = FIELDS,
    .methods = METHODS,
    .user_values = GAIT_COLLIDER_USER_VALUES,
};
