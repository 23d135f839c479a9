#include "script/sandbox/pairs.h"

#include "script/binding/read_only.h"
#include "script/binding/type.h"
#include "script/sandbox/key_cache.h"
#include "script/values/order.h"
#include "script/vm/watchdog.h"

/* A longer run of cleared keys shows that a cached list is no longer worth going through. */
enum { LONGEST_GAP = 32, GAP_PRICE = 4 };

/* The arguments of `next`, and of an iterator. */
enum { TABLE = 1, KEY };

/* A traversal. `contents` and `keys` are indices, and `keys` is 0 if they are 1 to `count`. */
typedef struct {
    int contents, keys;
    lua_Integer visited, count;
} key_cursor;

static void push_key(lua_State *L, const key_cursor *cursor, lua_Integer at)
{
    if (cursor->keys) {
        lua_rawgeti(L, cursor->keys, at);
    } else {
        lua_pushinteger(L, at);
    }
}

/* Moves to just after KEY, where it nearly always is already. Leaves a value on the stack. */
static void seek(lua_State *L, key_cursor *cursor)
{
    push_key(L, cursor, cursor->visited);
    if (cursor->visited > 0 && lua_rawequal(L, -1, KEY)) return;
    cursor->visited = 0;
    for (lua_Integer high = cursor->count; cursor->visited < high; lua_pop(L, 1)) {
        lua_Integer middle = (cursor->visited + high + 1) / 2;
        push_key(L, cursor, middle);
        if (gait_compare_keys(L, -1, KEY) <= 0) {
            cursor->visited = middle;
        } else {
            high = middle - 1;
        }
    }
}

/* Pushes the next key and its value, or nil, and returns how many values that is. */
static inline int advance(lua_State *L, key_cursor *cursor)
{
    for (lua_Integer gap = 0; cursor->visited < cursor->count; lua_pop(L, 2)) {
        push_key(L, cursor, ++cursor->visited);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, cursor->contents) != LUA_TNIL) return 2;
        gait_script_charge(L, GAP_PRICE);
        if (++gap == LONGEST_GAP) gait_key_cache_forget(L, cursor->contents);
    }
    lua_pushnil(L);
    return 1;
}

/* ---- next ---- */

/* The rest of its stack. A traversal is a list of the keys, the number visited, and the count. */
enum { TRAVERSALS = KEY + 1, TRAVERSAL, TRAVERSAL_KEYS };
enum { KEYS_SLOT = 1, VISITED_SLOT, COUNT_SLOT };

static void end_traversal(lua_State *L)
{
    lua_pushvalue(L, TABLE);
    lua_pushnil(L);
    lua_rawset(L, TRAVERSALS);
}

static void set_integer(lua_State *L, int slot, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_rawseti(L, TRAVERSAL, slot);
}

static void push_traversal(lua_State *L)
{
    lua_pushvalue(L, TABLE);
    if (lua_rawget(L, TRAVERSALS) != LUA_TNIL) return;
    lua_pop(L, 1);
    lua_createtable(L, COUNT_SLOT, 0);
    set_integer(L, COUNT_SLOT, gait_push_ordered_keys(L, TABLE).count);
    lua_rawseti(L, TRAVERSAL, KEYS_SLOT);
    lua_pushvalue(L, TABLE);
    lua_pushvalue(L, TRAVERSAL);
    lua_rawset(L, TRAVERSALS);
}

static int l_next(lua_State *L)
{
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_settop(L, KEY);
    gait_push_contents(L, TABLE);
    lua_replace(L, TABLE);
    gait_push_slot(L, GAIT_SLOT_TRAVERSALS);
    if (lua_isnil(L, KEY)) {
        end_traversal(L);
        gait_push_first_key(L, TABLE);
        if (lua_isnil(L, -1)) return 1;
        lua_pushvalue(L, -1);
        lua_rawget(L, TABLE);
        return 2;
    }

    push_traversal(L);
    bool has_keys = lua_rawgeti(L, TRAVERSAL, KEYS_SLOT) != LUA_TNIL;
    lua_rawgeti(L, TRAVERSAL, VISITED_SLOT);
    lua_rawgeti(L, TRAVERSAL, COUNT_SLOT);
    key_cursor cursor = {TABLE, has_keys ? TRAVERSAL_KEYS : 0, lua_tointeger(L, -2),
                         lua_tointeger(L, -1)};
    seek(L, &cursor);
    int results = advance(L, &cursor);
    set_integer(L, VISITED_SLOT, cursor.visited);
    if (results == 1) end_traversal(L);
    return results;
}

/* ---- pairs ---- */

/* The upvalues of an iterator, which are nil until it starts. */
#define SUBJECT lua_upvalueindex(1)
#define CONTENTS lua_upvalueindex(2)
#define KEYS lua_upvalueindex(3)
#define COUNT lua_upvalueindex(4) /* negated if there are no KEYS, which spares asking */
#define VISITED lua_upvalueindex(5)

enum { ITERATOR_UPVALUES = 5 };

static key_cursor start_iterating(lua_State *L)
{
    luaL_checktype(L, TABLE, LUA_TTABLE);
    int contents = gait_push_contents(L, TABLE), keys = contents + 1;
    gait_key_range range = gait_push_ordered_keys(L, contents);
    bool has_keys = !lua_isnil(L, keys);
    lua_copy(L, TABLE, SUBJECT);
    lua_copy(L, contents, CONTENTS);
    if (has_keys) lua_copy(L, keys, KEYS);
    lua_pushinteger(L, has_keys ? range.count : -range.count);
    lua_copy(L, -1, COUNT);
    return (key_cursor){CONTENTS, has_keys ? KEYS : 0, range.skipped, range.count};
}

/* False if the iterator has no traversal that KEY could belong to. */
static bool go_on_iterating(lua_State *L, key_cursor *cursor)
{
    lua_Integer count = lua_tointeger(L, COUNT);
    if (count == 0 || !lua_rawequal(L, TABLE, SUBJECT)) return false;
    if (count < 0) {
        *cursor = (key_cursor){CONTENTS, 0, lua_tointeger(L, KEY), -count};
        return cursor->visited > 0;
    }
    *cursor = (key_cursor){CONTENTS, KEYS, lua_tointeger(L, VISITED), count};
    seek(L, cursor);
    return true;
}

/* Does what `next` does, for any table and key, but keeps the traversal that it last began. */
static int iterate(lua_State *L)
{
    key_cursor cursor;
    if (lua_isnoneornil(L, KEY)) {
        cursor = start_iterating(L);
    } else if (!go_on_iterating(L, &cursor)) {
        return l_next(L);
    }
    int results = advance(L, &cursor);
    if (cursor.keys) {
        lua_pushinteger(L, cursor.visited);
        lua_replace(L, VISITED);
    }
    return results;
}

static int after_metamethod(lua_State *L, int status, lua_KContext context)
{
    (void)L, (void)status, (void)context;
    return 3;
}

static int l_pairs(lua_State *L)
{
    lua_settop(L, TABLE);
    if (luaL_getmetafield(L, TABLE, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, TABLE);
        lua_callk(L, 1, 3, 0, after_metamethod);
        return 3;
    }
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_settop(L, TABLE + ITERATOR_UPVALUES);
    lua_pushcclosure(L, iterate, ITERATOR_UPVALUES);
    lua_pushvalue(L, TABLE);
    lua_pushnil(L);
    return 3;
}

void gait_open_pairs(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {{"pairs", l_pairs}, {"next", l_next}, {0}};
    gait_lua_set_functions(L, "", FUNCTIONS);
}
