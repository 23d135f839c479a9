#include "sim/lua/actor/player.h"

#include "sim/lua/actor/animator.h"
#include "sim/lua/actor/input.h"
#include "sim/lua/actor/self.h"
#include "sim/lua/collider/character.h"
#include "sim/scene/attachments.h"

static gait_lua_actor check_self(lua_State *L)
{
    return gait_lua_actor_of(L, gait_lua_check(L, 1, "self", &gait_lua_player_type));
}

static bool forwarded_field(lua_State *L, gait_lua_actor self)
{
    return gait_lua_forwarded(L, self.world, lua_tostring(L, 2), true);
}

static int get_world(lua_State *L)
{
    gait_lua_push_world(L, check_self(L).world->scene);
    return 1;
}

static int get_state(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (self.world->owning_state) {
        self.world->hooks.push_state(self.world->hooks.user, L, self.actor->state);
    } else {
        lua_rawgeti(L, LUA_REGISTRYINDEX, self.actor->state);
    }
    return 1;
}

static int get_animator(lua_State *L)
{
    check_self(L);
    gait_lua_push_animator(L, 1);
    return 1;
}

static int set_state(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (forwarded_field(L, self)) return 0;
    gait_lua_check_table(L, 3, "state");
    lua_settop(L, 3);
    lua_rawseti(L, LUA_REGISTRYINDEX, self.actor->state);
    return 0;
}

static int get_yaw(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    lua_pushnumber(L,
                   gait_blended_yaw(gait_actor_walker(self.actors, self.actor), self.world->blend));
    return 1;
}

static int set_yaw(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (forwarded_field(L, self)) return 0;
    gait_walker *walker = gait_actor_walker(self.actors, self.actor);
    walker->yaw = gait_lua_check_number(L, 3, "yaw");
    self.actor->steers = true;
    gait_scene_follow(self.world->scene, walker);
    return 0;
}

static int get_steers(lua_State *L)
{
    lua_pushboolean(L, check_self(L).actor->steers);
    return 1;
}

static int get_eye(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    const gait_actor *actor = self.actor;
    lua_pushnumber(L, actor->eye - (actor->eye - actor->previous_eye) * (1.0 - self.world->blend));
    return 1;
}

static int set_eye(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (!forwarded_field(L, self)) self.actor->eye = gait_lua_check_number(L, 3, "eye");
    return 0;
}

static int get_spawn(lua_State *L)
{
    gait_lua_push_vec3(L, check_self(L).actor->spawn);
    return 1;
}

static int set_spawn(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (forwarded_field(L, self)) return 0;
    self.actor->spawn = gait_within_reach(gait_lua_check_vec3(L, 3, "spawn"));
    return 0;
}

static int get_spawn_yaw(lua_State *L)
{
    lua_pushnumber(L, check_self(L).actor->spawn_yaw);
    return 1;
}

static int set_spawn_yaw(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (!forwarded_field(L, self)) self.actor->spawn_yaw = gait_lua_check_number(L, 3, "spawn_yaw");
    return 0;
}

/* player:launch(velocity) */
static int l_launch(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    gait_vec3 velocity = gait_lua_check_vec3(L, 2, "velocity");
    if (gait_lua_forwarded(L, self.world, "launch", false)) return 0;
    gait_actor_walker(self.actors, self.actor)->fall_speed = 0.0; /* simple_move's own */
    gait_actor_end_move(self.actors, L, self.actor);
    gait_lua_push_vec3(L, velocity);
    gait_actor_call(self.actors, L, self.actor, "on_launch", 1);
    return 0;
}

/* player:respawn() */
static int l_respawn(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (gait_lua_forwarded(L, self.world, "respawn", false)) return 0;
    /* A script that is part way through its tick still needs its state. */
    self.actor->must_respawn = true;
    if (!self.actors->ticking && self.world->scene->owner == GAIT_OWNER_OUTSIDE) {
        gait_actor_respawn(self.actors, L, self.actor);
    }
    return 0;
}

/* player:face(yaw) */
static int l_face(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    double yaw = gait_lua_check_number(L, 2, "yaw");
    if (!gait_lua_forwarded(L, self.world, "face", false))
        gait_actor_face(self.actors, self.actor, yaw);
    return 0;
}

/* actor:feed{ move_x, move_y, yaw, pitch, ACTION = true } */
static int l_feed(lua_State *L)
{
    gait_lua_actor self = check_self(L);
    if (gait_owner_is_player(self.actor->number)) {
        gait_lua_error(L, "only an actor can be fed; the player's input is the game's");
    }
    gait_input input = self.actor->fed;
    gait_lua_read_input(L, 2, self.actors->styles->action_names, self.actors->styles->declared,
                        &input);
    if (!gait_lua_forwarded(L, self.world, "feed", false)) self.actor->fed = input;
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"world", get_world, NULL},
    {"state", get_state, set_state},
    {"yaw", get_yaw, set_yaw},
    {"eye", get_eye, set_eye},
    {"spawn", get_spawn, set_spawn},
    {"spawn_yaw", get_spawn_yaw, set_spawn_yaw},
    {"animator", get_animator, NULL},
    {"steers", get_steers, NULL},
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
