#include "script/values/copy.h"

#include "script/binding/read_only.h"
#include "script/binding/type.h"
#include "script/compile/meter.h"
#include "script/values/order.h"
#include "script/vm/allocator.h"
#include "script/vm/call.h"
#include "script/vm/tables.h"
#include <string.h>

/* In `to`: the serial of a table in `from` -> its copy, and the address of a function -> true. */
enum { SEEN = 1 };

/* Copying runs protected in the receiving state, so nothing here may raise in the other. */
typedef struct {
    lua_State *from, *to;
    int index, flags, depth;
} value_copier;

static void copy_value(value_copier *c, int index);

static void make_room(value_copier *c)
{
    if (c->depth > GAIT_DEEPEST_COPY) {
        luaL_error(c->to, "tables are nested more than %d deep", GAIT_DEEPEST_COPY);
    }
    if (!lua_checkstack(c->from, LUA_MINSTACK) || !lua_checkstack(c->to, LUA_MINSTACK)) {
        luaL_error(c->to, "the value is too large to copy");
    }
}

static void copy_sequence(value_copier *c, int table, int copy, lua_Integer count)
{
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(c->from, table, i);
        copy_value(c, lua_gettop(c->from));
        lua_rawseti(c->to, copy, i);
        lua_pop(c->from, 1);
    }
}

/* In order, because the tables made here can be told apart by age. */
static void copy_fields(value_copier *c, int table, int copy)
{
    int count = gait_spread_keys(c->from, table), last = lua_gettop(c->from);
    if (count < 0) luaL_error(c->to, "a table has too many keys to copy");
    for (int key = last - count + 1; key <= last; key++) {
        copy_value(c, key);
        lua_pushvalue(c->from, key);
        lua_rawget(c->from, table);
        copy_value(c, last + 1);
        lua_settop(c->from, last);
        if (lua_isnil(c->to, -2)) {
            lua_pop(c->to, 2);
        } else {
            lua_rawset(c->to, copy);
        }
    }
}

static void copy_table(value_copier *c, int index)
{
    if (lua_isnil(c->to, SEEN)) {
        lua_newtable(c->to);
        lua_replace(c->to, SEEN);
    }
    lua_Integer serial = (lua_Integer)gait_serial_of(c->from, index);
    if (lua_rawgeti(c->to, SEEN, serial) != LUA_TNIL) return;
    lua_pop(c->to, 1);

    c->depth++;
    make_room(c);
    int table = gait_push_contents(c->from, index);
    lua_Integer count = gait_sequence_size(c->from, table);
    lua_createtable(c->to, count > 0 && count < INT_MAX ? (int)count : 0, 0);
    int copy = lua_gettop(c->to);
    if (c->flags & GAIT_COPY_READ_ONLY) gait_push_read_only(c->to, copy);
    lua_pushvalue(c->to, -1);
    lua_rawseti(c->to, SEEN, serial);
    if (count >= 0) {
        copy_sequence(c, table, copy, count);
    } else {
        copy_fields(c, table, copy);
    }
    if (c->flags & GAIT_COPY_READ_ONLY) lua_replace(c->to, copy);
    lua_settop(c->from, table - 1);
    c->depth--;
}

static bool copy_userdata(value_copier *c, int index)
{
    for (const gait_lua_type *type = gait_lua_type_of(c->from, index); type; type = type->base) {
        const void *object = (gait_lua_header *)lua_touserdata(c->from, index) + 1;
        if (type->plain) {
            size_t size = gait_plain_size(c->from, index);
            memcpy(gait_lua_new(c->to, type, size), object, size);
            return true;
        }
        if (type->push_copy) {
            type->push_copy(c->to, object);
            return true;
        }
    }
    return false;
}

static void copy_value(value_copier *c, int index)
{
    int type = lua_type(c->from, index);
    if (lua_isinteger(c->from, index)) {
        lua_pushinteger(c->to, lua_tointeger(c->from, index));
    } else if (type == LUA_TNUMBER) {
        lua_pushnumber(c->to, lua_tonumber(c->from, index));
    } else if (type == LUA_TBOOLEAN) {
        lua_pushboolean(c->to, lua_toboolean(c->from, index));
    } else if (type == LUA_TSTRING) {
        lua_pushlstring(c->to, lua_tostring(c->from, index), (size_t)lua_rawlen(c->from, index));
    } else if (type == LUA_TTABLE) {
        copy_table(c, index);
    } else if (!copy_userdata(c, index)) {
        if (type > LUA_TNIL && (c->flags & GAIT_COPY_STRICT)) {
            luaL_error(c->to, "a %s cannot leave the Lua state that made it",
                       lua_typename(c->from, type));
        }
        lua_pushnil(c->to);
    }
}

static int run_copy(lua_State *to)
{
    value_copier *c = lua_touserdata(to, 2);
    if (lua_istable(to, 3)) lua_copy(to, 3, SEEN);
    make_room(c);
    copy_value(c, c->index);
    return 1;
}

/* Calls `run` in `to` with nil, the copier, and the value at `extra` unless that is 0. */
static bool protect(value_copier *c, lua_CFunction run, int extra, int results, gait_error *error)
{
    if (!lua_checkstack(c->to, 4)) return gait_fail_memory(error);
    int top = lua_gettop(c->from);
    lua_pushcfunction(c->to, run);
    lua_pushnil(c->to);
    lua_pushlightuserdata(c->to, c);
    if (extra) lua_pushvalue(c->to, extra);
    bool ok = gait_script_call_freely(c->to, extra ? 3 : 2, results, error);
    lua_settop(c->from, top);
    return ok;
}

bool gait_lua_copy(lua_State *from, int index, lua_State *to, int flags, gait_error *error)
{
    value_copier c = {from, to, lua_absindex(from, index), flags, 0};
    if (c.index <= lua_gettop(from)) return protect(&c, run_copy, 0, 1, error);
    lua_pushnil(to);
    return true;
}

bool gait_lua_copy_part(lua_State *from, int index, lua_State *to, int seen, gait_error *error)
{
    value_copier c = {from, to, lua_absindex(from, index), GAIT_COPY_READ_ONLY, 0};
    return protect(&c, run_copy, lua_absindex(to, seen), 1, error);
}

static bool is_lua_function(lua_State *L, int index)
{
    return lua_isfunction(L, index) && !lua_iscfunction(L, index);
}

static bool is_same_code(value_copier *c, int function, int frame_copy)
{
    if (!is_lua_function(c->from, function) || !is_lua_function(c->to, frame_copy)) return false;
    lua_Debug a, b;
    lua_pushvalue(c->from, function);
    lua_getinfo(c->from, ">Su", &a);
    lua_pushvalue(c->to, frame_copy);
    lua_getinfo(c->to, ">Su", &b);
    return a.linedefined == b.linedefined && a.nups == b.nups && strcmp(a.source, b.source) == 0;
}

enum { FRAME_COPY = 3, GIVEN }; /* in `to`, while upvalues are copied */

/* In the registry: { [a frame copy's upvalue id] = the value that it was last given }. */
static const char GIVEN_KEY = 0;

/* Pops a value into an upvalue, unless that is what it was given last time. */
static void give_if_changed(lua_State *to, int frame_copy, int upvalue)
{
    const void *id = lua_upvalueid(to, frame_copy, upvalue);
    int value = lua_gettop(to);
    /* The table itself stands for nil, since an absent entry means never given. */
    lua_pushvalue(to, lua_isnil(to, value) ? GIVEN : value);
    lua_rawgetp(to, GIVEN, id);
    if (!lua_compare(to, -1, -2, LUA_OPEQ)) {
        lua_pop(to, 1);
        lua_rawsetp(to, GIVEN, id);
        lua_setupvalue(to, frame_copy, upvalue);
    }
    lua_settop(to, value - 1);
}

static void copy_upvalues(value_copier *c, int function, int frame_copy)
{
    c->depth++;
    make_room(c);
    const void *address = lua_topointer(c->from, function);
    bool is_new =
        lua_rawgetp(c->to, SEEN, address) == LUA_TNIL && is_same_code(c, function, frame_copy);
    lua_pushboolean(c->to, true);
    lua_rawsetp(c->to, SEEN, address);
    int theirs = lua_gettop(c->from) + 1, ours = lua_gettop(c->to);
    lua_pop(c->to, 1);

    for (int i = GAIT_METER_UPVALUES + 1; is_new && lua_getupvalue(c->from, function, i); i++) {
        int type = lua_type(c->from, theirs);
        if (type == LUA_TFUNCTION) {
            lua_getupvalue(c->to, frame_copy, i);
            copy_upvalues(c, theirs, ours);
        } else if (type != LUA_TTABLE) {
            copy_value(c, theirs);
            if (type == LUA_TNIL || !lua_isnil(c->to, ours)) give_if_changed(c->to, frame_copy, i);
        }
        lua_settop(c->from, theirs - 1);
        lua_settop(c->to, ours - 1);
    }
    c->depth--;
}

static int run_copy_upvalues(lua_State *to)
{
    value_copier *c = lua_touserdata(to, 2);
    lua_newtable(to);
    lua_replace(to, SEEN);
    gait_push_registry_table(to, &GIVEN_KEY, false);
    copy_upvalues(c, c->index, FRAME_COPY);
    return 0;
}

bool gait_lua_copy_upvalues(lua_State *from, int function, lua_State *to, int frame_copy,
                            gait_error *error)
{
    value_copier c = {from, to, lua_absindex(from, function), 0, 0};
    return protect(&c, run_copy_upvalues, lua_absindex(to, frame_copy), 0, error);
}

void gait_lua_forget_upvalues(lua_State *to)
{
    lua_pushnil(to);
    lua_rawsetp(to, LUA_REGISTRYINDEX, &GIVEN_KEY);
}
