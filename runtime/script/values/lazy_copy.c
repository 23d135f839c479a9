#include "script/values/lazy_copy.h"

#include "script/binding/raise.h"
#include "script/binding/read_only.h"
#include "script/values/copy.h"
#include "script/values/order.h"
#include "script/vm/allocator.h"
#include "script/vm/call.h"

/* In entries, those of nested tables included. A string counts for one in so many bytes. */
enum { SMALL_VALUE = 256, BYTES_PER_ENTRY = 256 };

/* The stack of a job. A large table's functions have the first four as upvalues: a gait_copy_root,
 * the copies made so far, the keys that lead to the table, and the part of it that has been read.
 */
enum { ROOT = 1, SEEN, PATH, CONTENTS, KEY, UPVALUES = CONTENTS };

static int l_index(lua_State *L);
static int l_length(lua_State *L);
static int l_fill(lua_State *L);

static const gait_copy_root *root_of(lua_State *L)
{
    return lua_touserdata(L, ROOT);
}

/* ---- In the other state, where nothing may raise ---- */

/* Takes the size of the value on top from `room`. A cycle uses it all. */
static bool fits(lua_State *from, int *room, bool deeply)
{
    int table = lua_gettop(from), type = lua_type(from, table);
    if (type == LUA_TSTRING) *room -= (int)(lua_rawlen(from, table) / BYTES_PER_ENTRY);
    if (type != LUA_TTABLE) return *room >= 0;
    bool does_fit = lua_checkstack(from, LUA_MINSTACK);
    for (lua_pushnil(from); does_fit && lua_next(from, table);) {
        does_fit = --*room >= 0 && ((!deeply && lua_istable(from, -1)) || fits(from, room, deeply));
        lua_pop(from, 1);
        does_fit = does_fit && (!deeply || fits(from, room, deeply));
    }
    lua_settop(from, table);
    return does_fit;
}

static bool is_large_table(lua_State *from)
{
    return lua_istable(from, -1) && !fits(from, &(int){SMALL_VALUE}, true);
}

/* Whether a key can be made again in the other state. */
static bool is_plain_key(lua_State *L, int index)
{
    int type = lua_type(L, index);
    return type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING;
}

/* Replaces the value on top of `from` with its field, or nil. */
static void follow_key(lua_State *L, int key, lua_State *from)
{
    if (!lua_istable(from, -1)) {
        lua_pushnil(from);
    } else {
        if (lua_isinteger(L, key)) {
            lua_pushinteger(from, lua_tointeger(L, key));
        } else if (lua_type(L, key) == LUA_TNUMBER) {
            lua_pushnumber(from, lua_tonumber(L, key));
        } else if (lua_isboolean(L, key)) {
            lua_pushboolean(from, lua_toboolean(L, key));
        } else {
            lua_pushlstring(from, lua_tostring(L, key), (size_t)lua_rawlen(L, key));
        }
        lua_rawget(from, -2);
    }
    lua_remove(from, -2);
}

/* Pushes what PATH leads to now. */
static lua_State *push_original(lua_State *L)
{
    const gait_copy_root *root = root_of(L);
    root->push(root->from, root->context, root->id);
    for (lua_Integer i = 1; lua_rawgeti(L, PATH, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        follow_key(L, -1, root->from);
    }
    lua_pop(L, 1);
    return root->from;
}

/* ---- Copying ---- */

static void push_whole_copy(lua_State *L, int index)
{
    gait_error error;
    if (!gait_lua_copy_part(root_of(L)->from, index, L, SEEN, &error)) {
        luaL_error(L, "%s", error.message);
    }
}

static void push_method(lua_State *L, int path, lua_CFunction method)
{
    lua_pushvalue(L, ROOT);
    lua_pushvalue(L, SEEN);
    lua_pushvalue(L, path);
    lua_pushvalue(L, path + 1);
    lua_pushcclosure(L, method, UPVALUES);
}

/* So that a table that is large only for what it holds keeps its other fields as they were. */
static void copy_plain_fields(lua_State *L, int contents)
{
    lua_State *from = root_of(L)->from;
    int table = lua_gettop(from);
    if (!fits(from, &(int){SMALL_VALUE}, false)) return;
    int count = gait_spread_keys(from, table);
    for (int key = table + 1; key <= table + count; key++, lua_pop(from, 1)) {
        lua_pushvalue(from, key);
        if (lua_rawget(from, table) == LUA_TTABLE || !is_plain_key(from, key)) continue;
        push_whole_copy(L, key);
        push_whole_copy(L, -1);
        lua_rawset(L, contents);
    }
    lua_settop(from, table);
}

/* For the table on top of the other state, which is at PATH and then at `key`, unless that is 0. */
static void push_large_table(lua_State *L, int key)
{
    lua_Integer serial = (lua_Integer)gait_serial_of(root_of(L)->from, -1);
    if (lua_rawgeti(L, SEEN, serial) != LUA_TNIL) return;
    lua_pop(L, 1);

    int depth = (int)lua_rawlen(L, PATH), path = lua_gettop(L) + 1, contents = path + 1;
    if (depth >= GAIT_DEEPEST_COPY) {
        luaL_error(L, "tables are nested more than %d deep", GAIT_DEEPEST_COPY);
    }
    lua_createtable(L, depth + 1, 0);
    for (int i = 1; i <= depth; i++) {
        lua_rawgeti(L, PATH, i);
        lua_rawseti(L, path, i);
    }
    if (key) {
        lua_pushvalue(L, key);
        lua_rawseti(L, path, depth + 1);
    }
    lua_newtable(L);
    copy_plain_fields(L, contents);

    push_method(L, path, l_index);
    push_method(L, path, l_length);
    push_method(L, path, l_fill);
    gait_push_partly_read(L, contents);
    lua_pushvalue(L, -1);
    lua_rawseti(L, SEEN, serial);
    lua_replace(L, path);
    lua_settop(L, path);
}

/* Copies the value on top of the other state into CONTENTS at KEY, and leaves it on top. */
static void copy_field(lua_State *L)
{
    if (is_plain_key(L, KEY) && is_large_table(root_of(L)->from)) {
        push_large_table(L, KEY);
    } else {
        push_whole_copy(L, -1);
    }
    if (lua_isnil(L, -1)) return;
    lua_pushvalue(L, KEY);
    lua_pushvalue(L, -2);
    lua_rawset(L, CONTENTS);
}

/* ---- Jobs ---- */

static int fetch_root(lua_State *L)
{
    push_original(L);
    push_large_table(L, 0);
    return 1;
}

static int fetch_field(lua_State *L)
{
    follow_key(L, KEY, push_original(L));
    copy_field(L);
    return 1;
}

static int fetch_length(lua_State *L)
{
    lua_State *from = push_original(L);
    lua_pushinteger(L, lua_istable(from, -1) ? (lua_Integer)lua_rawlen(from, -1) : 0);
    return 1;
}

/* In order, because the tables made here can be told apart by age. */
static int fetch_rest(lua_State *L)
{
    lua_State *from = push_original(L);
    int table = lua_gettop(from);
    if (!lua_istable(from, table)) return 0;
    lua_Integer size = gait_sequence_size(from, table);
    lua_Integer count = size >= 0 ? size : gait_spread_keys(from, table);
    if (count < 0) luaL_error(L, "a table has too many keys to copy");
    for (lua_Integer i = 1; i <= count; i++, lua_pop(from, 1)) {
        lua_settop(L, CONTENTS);
        if (size >= 0) {
            lua_pushinteger(from, i);
            lua_pushinteger(L, i);
        } else {
            lua_pushvalue(from, table + (int)i);
            push_whole_copy(L, -1);
        }
        lua_rawget(from, table);
        lua_pushvalue(L, KEY);
        if (!lua_isnil(L, KEY) && lua_rawget(L, CONTENTS) == LUA_TNIL) copy_field(L);
    }
    return 0;
}

/* Calls the job under its arguments, and puts the other state's stack back whatever happens. */
static void call_job(lua_State *L, lua_State *from, int arguments)
{
    int top = lua_gettop(from);
    gait_error error;
    bool done = lua_checkstack(from, LUA_MINSTACK)
                    ? gait_script_call_freely(L, arguments, 1, &error)
                    : gait_fail_memory(&error);
    lua_settop(from, top);
    if (!done) gait_lua_error(L, "%s", error.message);
}

/* From one of a large table's functions. Its second argument, if any, becomes KEY. */
static int run_job(lua_State *L, lua_CFunction job)
{
    lua_settop(L, 2);
    lua_pushcfunction(L, job);
    for (int i = 1; i <= UPVALUES; i++) lua_pushvalue(L, lua_upvalueindex(i));
    lua_pushvalue(L, 2);
    const gait_copy_root *root = lua_touserdata(L, lua_upvalueindex(ROOT));
    call_job(L, root->from, UPVALUES + 1);
    return 1;
}

static int l_index(lua_State *L)
{
    if (is_plain_key(L, 2)) return run_job(L, fetch_field);
    if (lua_isnil(L, 2)) return 0;
    run_job(L, fetch_rest);
    lua_pushnil(L);
    lua_setmetatable(L, lua_upvalueindex(CONTENTS));
    lua_pushvalue(L, 2);
    lua_rawget(L, lua_upvalueindex(CONTENTS));
    return 1;
}

static int l_length(lua_State *L)
{
    bool is_filled = !lua_getmetatable(L, lua_upvalueindex(CONTENTS));
    if (!is_filled) return run_job(L, fetch_length);
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, lua_upvalueindex(CONTENTS)));
    return 1;
}

static int l_fill(lua_State *L)
{
    return run_job(L, fetch_rest);
}

void gait_lua_push_lazy_copy(lua_State *L, gait_copy_root root)
{
    gait_error error;
    root.push(root.from, root.context, root.id);
    bool is_large = is_large_table(root.from);
    bool ok = is_large || gait_lua_copy(root.from, -1, L, GAIT_COPY_READ_ONLY, &error);
    lua_pop(root.from, 1);
    if (!ok) gait_lua_error(L, "%s", error.message);
    if (!is_large) return;

    lua_pushcfunction(L, fetch_root);
    *(gait_copy_root *)lua_newuserdatauv(L, sizeof root, 0) = root;
    lua_newtable(L);
    lua_newtable(L);
    call_job(L, root.from, PATH);
}
