/* player.animator: named values that a style sets and an animator reads. The handle holds a copy of
 * its player's, and has that as its user value. */
#include "game/lua/handle.h"
#include "game/output/emit.h"
#include "script/vm/tables.h"
#include <string.h>

int gait_api_get_animator(lua_State *L)
{
    static const char ANIMATORS;
    const gait_lua_collider *handle = gait_api_check_character(L, 1, "self");
    gait_push_registry_table(L, &ANIMATORS, true);
    lua_pushvalue(L, 1);
    if (lua_rawget(L, -2) != LUA_TNIL) return 1;
    lua_pushvalue(L, 1);
    *(gait_lua_collider *)gait_lua_new(L, &gait_lua_animator_type, sizeof *handle) = *handle;
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    lua_copy(L, -1, -3);
    lua_rawset(L, -4);
    return 1;
}

static gait_lua_actor check_animator(lua_State *L)
{
    gait_lua_check(L, 1, "self", &gait_lua_animator_type);
    lua_getiuservalue(L, 1, 1);
    gait_lua_actor self = gait_api_check_actor(L, lua_gettop(L));
    lua_pop(L, 1);
    return self;
}

static gait_animator_value *find_value(const gait_actor *actor, const char *name)
{
    for (size_t i = 0; i < actor->animator.count; i++) {
        if (strcmp(actor->animator.items[i].name, name) == 0) return &actor->animator.items[i];
    }
    return NULL;
}

static void copy_short_string(lua_State *L, int index, const char *name, char *to)
{
    const char *string = gait_lua_check_string(L, index, name);
    if (lua_rawlen(L, index) >= GAIT_ANIMATOR_TEXT_SIZE) {
        gait_lua_error(L, "`%s` must be at most %d bytes long", name, GAIT_ANIMATOR_TEXT_SIZE - 1);
    }
    memcpy(to, string, lua_rawlen(L, index) + 1);
}

/* animator:set(name, value) */
static int l_set(lua_State *L)
{
    gait_lua_actor self = check_animator(L);
    gait_animator_value value = {.type = lua_type(L, 3)};
    copy_short_string(L, 2, "name", value.name);
    if (value.type == LUA_TSTRING) {
        copy_short_string(L, 3, "value", value.text);
    } else if (value.type == LUA_TNUMBER) {
        value.number = gait_lua_check_number(L, 3, "value");
    } else if (value.type == LUA_TBOOLEAN) {
        value.number = lua_toboolean(L, 3);
    } else {
        gait_lua_type_error(L, 3, "value", "a number, a boolean or a string");
    }
    if (gait_api_forwarded(L, self, "set", false)) return 0;

    gait_animator_value *old = find_value(self.actor, value.name);
    if (old) {
        *old = value;
    } else if (self.actor->animator.count == GAIT_MAX_ANIMATOR_VALUES) {
        gait_lua_error(L, "an animator can have at most %d parameters", GAIT_MAX_ANIMATOR_VALUES);
    } else if (!gait_array_push(gait_arena_allocator(self.game->arena), &self.actor->animator,
                                value)) {
        gait_lua_error(L, "out of memory");
    }
    return 0;
}

/* animator:get(name) -> value | nil */
static int l_get(lua_State *L)
{
    gait_lua_actor self = check_animator(L);
    const gait_animator_value *value = find_value(self.actor, gait_lua_check_string(L, 2, "name"));
    if (!value) lua_pushnil(L);
    if (value && value->type == LUA_TSTRING) lua_pushstring(L, value->text);
    if (value && value->type == LUA_TNUMBER) lua_pushnumber(L, value->number);
    if (value && value->type == LUA_TBOOLEAN) lua_pushboolean(L, value->number != 0.0);
    return 1;
}

static uint64_t animator_identity(const void *object)
{
    return gait_lua_collider_type.identity(object);
}

static void push_animator_copy(lua_State *to, const void *object)
{
    gait_lua_collider_type.push_copy(to, object);
    lua_getfield(to, -1, "animator");
    lua_replace(to, -2);
}

static void push_animator_by_identity(lua_State *L, uint64_t identity)
{
    gait_lua_collider_type.push_identity(L, identity);
    lua_getfield(L, -1, "animator");
    lua_replace(L, -2);
}

const gait_lua_type gait_lua_animator_type = {
    .name = "animator",
    .class_name = "gait.Animator",
    .methods = (const luaL_Reg[]){{"set", l_set}, {"get", l_get}, {NULL, NULL}},
    .user_values = 1,
    .identity = animator_identity,
    .push_copy = push_animator_copy,
    .push_identity = push_animator_by_identity,
};
