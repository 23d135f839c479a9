#include "script/sandbox/key_cache.h"

#include "script/values/order.h"
#include "script/vm/watchdog.h"

enum {
    FEW_KEYS = 32,   /* up to this many are quicker to go through again */
    MANY_KEYS = 256, /* above this, a cache is worth a field in the script's own metatable */
    SCAN_PRICE = 12,
    COMPARISON_PRICE = 16,
};

/* A userdata. The table's keys are all in SORTED, past `range.skipped`, or in ADDED. */
typedef struct {
    gait_key_range range;
    bool is_whole; /* if not, SORTED has only the first of the keys that there were */
    lua_Integer size, added, most_added;
} key_cache;

/* Its user values: a list, and a binary heap. */
enum { SORTED = 1, ADDED };

/* ---- The heap ---- */

static bool item_is_before(lua_State *L, int heap, lua_Integer item, int key)
{
    gait_script_charge(L, COMPARISON_PRICE);
    lua_rawgeti(L, heap, item);
    bool is_before = gait_compare_keys(L, -1, key) < 0;
    lua_pop(L, 1);
    return is_before;
}

static void move_item(lua_State *L, int heap, lua_Integer from, lua_Integer to)
{
    lua_rawgeti(L, heap, from);
    lua_rawseti(L, heap, to);
}

/* Pops a key into a heap, whose place `at` is free and has no children. */
static void sift_up(lua_State *L, int heap, lua_Integer at)
{
    int key = lua_gettop(L);
    for (; at > 1 && !item_is_before(L, heap, at / 2, key); at /= 2) move_item(L, heap, at / 2, at);
    lua_rawseti(L, heap, at);
}

static void remove_least(lua_State *L, int heap, key_cache *cache)
{
    lua_Integer last = cache->added--, at = 1;
    for (lua_Integer child = 2; child < last; at = child, child *= 2) {
        lua_rawgeti(L, heap, child);
        child += child + 1 < last && item_is_before(L, heap, child + 1, lua_gettop(L));
        lua_pop(L, 1);
        move_item(L, heap, child, at);
    }
    lua_rawgeti(L, heap, last);
    sift_up(L, heap, at);
}

/* ---- The barrier ---- */

static int barrier(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    gait_key_cache_rawset(L);
    return 0;
}

void gait_open_key_cache(lua_State *L)
{
    gait_push_slot(L, GAIT_SLOT_BARRIER);
    lua_pushcfunction(L, barrier);
    lua_setfield(L, -2, "__newindex");
    lua_pop(L, 1);
}

bool gait_key_cache_owns_metatable(lua_State *L, int index)
{
    if (lua_isnone(L, index) || !lua_getmetatable(L, index)) return false;
    gait_push_slot(L, GAIT_SLOT_BARRIER);
    bool is_ours = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return is_ours;
}

static bool has_barrier(lua_State *L, int table)
{
    if (luaL_getmetafield(L, table, "__newindex") == LUA_TNIL) return false;
    bool is_ours = lua_tocfunction(L, -1) == barrier;
    lua_pop(L, 1);
    return is_ours;
}

static bool add_barrier(lua_State *L, int table, bool may_touch_metatable)
{
    int top = lua_gettop(L);
    if (!lua_getmetatable(L, table)) {
        gait_push_slot(L, GAIT_SLOT_BARRIER);
        lua_setmetatable(L, table);
    } else if (may_touch_metatable && !lua_rawequal(L, table, top + 1) &&
               luaL_getmetafield(L, table, "__newindex") == LUA_TNIL) {
        gait_key_cache_forget(L, top + 1);
        lua_pushliteral(L, "__newindex");
        lua_pushcfunction(L, barrier);
        lua_rawset(L, top + 1);
    }
    lua_settop(L, top);
    return has_barrier(L, table);
}

/* ---- Caches ---- */

/* Pops a cache, or nil. */
static void set_cache(lua_State *L, int table)
{
    gait_push_slot(L, GAIT_SLOT_KEY_CACHES);
    lua_pushvalue(L, table);
    lua_rotate(L, -3, -1);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void gait_key_cache_forget(lua_State *L, int table)
{
    if (!lua_getmetatable(L, table)) return;
    lua_pop(L, 1);
    lua_pushnil(L);
    set_cache(L, table);
    if (!gait_key_cache_owns_metatable(L, table)) return;
    lua_pushnil(L);
    lua_setmetatable(L, table);
}

/* Pushes the table's cache, or returns NULL and pushes nothing. */
static key_cache *push_cache(lua_State *L, int table)
{
    if (!has_barrier(L, table)) return NULL;
    gait_push_slot(L, GAIT_SLOT_KEY_CACHES);
    lua_pushvalue(L, table);
    lua_rawget(L, -2);
    lua_remove(L, -2);
    key_cache *cache = lua_touserdata(L, -1);
    if (!cache) lua_pop(L, 1);
    return cache;
}

/* Pops the sorted list, and pushes a new cache. */
static key_cache *make_cache(lua_State *L, int table, key_cache contents)
{
    key_cache *cache = lua_newuserdatauv(L, sizeof *cache, ADDED);
    *cache = contents;
    lua_insert(L, -2);
    lua_setiuservalue(L, -2, SORTED);
    lua_newtable(L);
    lua_setiuservalue(L, -2, ADDED);
    lua_pushvalue(L, -1);
    set_cache(L, table);
    return cache;
}

static bool has_key(lua_State *L, int table, int key)
{
    lua_pushvalue(L, key);
    bool has = lua_rawget(L, table) != LUA_TNIL;
    lua_pop(L, 1);
    return has;
}

/* As a table would hold it: 2.0 is 2. */
static void push_as_key(lua_State *L, int index)
{
    int is_whole = 0;
    lua_Integer whole = lua_type(L, index) == LUA_TNUMBER ? lua_tointegerx(L, index, &is_whole) : 0;
    if (is_whole) {
        lua_pushinteger(L, whole);
    } else {
        lua_pushvalue(L, index);
    }
}

void gait_key_cache_rawset(lua_State *L)
{
    enum { TABLE = 1, KEY, VALUE, CACHE, HEAP };
    lua_settop(L, VALUE);
    key_cache *cache = push_cache(L, TABLE);
    bool is_new = cache && !lua_isnil(L, VALUE) && !has_key(L, TABLE, KEY);
    lua_pushvalue(L, KEY);
    lua_pushvalue(L, VALUE);
    lua_rawset(L, TABLE);
    if (is_new && cache->added == cache->most_added) {
        gait_key_cache_forget(L, TABLE);
    } else if (is_new) {
        lua_getiuservalue(L, CACHE, ADDED);
        push_as_key(L, KEY);
        sift_up(L, HEAP, ++cache->added);
    }
    lua_settop(L, TABLE);
}

/* Pushes the first key in `list` that is not cleared, or nil. */
static void push_first_sorted(lua_State *L, int table, int list, key_cache *cache)
{
    for (; cache->range.skipped < cache->range.count; cache->range.skipped++, lua_pop(L, 1)) {
        lua_rawgeti(L, list, cache->range.skipped + 1);
        if (has_key(L, table, -1)) return;
    }
    lua_pushnil(L);
}

static void push_first_added(lua_State *L, int table, int heap, key_cache *cache)
{
    for (; cache->added > 0; lua_pop(L, 1), remove_least(L, heap, cache)) {
        lua_rawgeti(L, heap, 1);
        if (has_key(L, table, -1)) return;
    }
    lua_pushnil(L);
}

/* Replaces the cache on top of the stack with the first key. */
static void ask_cache(lua_State *L, int table, key_cache *cache)
{
    int at = lua_gettop(L), list = at + 1, sorted = at + 2, heap = at + 3, added = at + 4;
    lua_getiuservalue(L, at, SORTED);
    push_first_sorted(L, table, list, cache);
    if (lua_isnil(L, sorted) && !cache->is_whole) {
        lua_settop(L, at);
        lua_Integer count = gait_lua_push_keys(L, table);
        *cache = (key_cache){{0, count}, .is_whole = true, .size = count};
        lua_pushvalue(L, list);
        lua_setiuservalue(L, at, SORTED);
        lua_rawgeti(L, list, 1);
    }
    /* More than this would cost more to keep in order than to sort again. */
    cache->most_added = cache->size + FEW_KEYS;
    lua_getiuservalue(L, at, ADDED);
    push_first_added(L, table, heap, cache);
    bool is_added =
        lua_isnil(L, sorted) || (!lua_isnil(L, added) && gait_compare_keys(L, added, sorted) < 0);
    lua_copy(L, is_added ? added : sorted, at);
    lua_settop(L, at);
}

/* Often only a test for emptiness, so nothing is sorted until the first key has gone. */
void gait_push_first_key(lua_State *L, int table)
{
    key_cache *cache = push_cache(L, table);
    if (cache) {
        ask_cache(L, table, cache);
        return;
    }
    lua_pushnil(L);
    int first = lua_gettop(L);
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table); count++) {
        lua_pop(L, 1);
        if (count == 0 || gait_compare_keys(L, -1, first) < 0) lua_copy(L, -1, first);
    }
    gait_script_charge(L, (uint64_t)count * SCAN_PRICE);
    if (count <= FEW_KEYS || !add_barrier(L, table, count > MANY_KEYS)) return;
    lua_createtable(L, 1, 0);
    lua_pushvalue(L, first);
    lua_rawseti(L, -2, 1);
    make_cache(L, table, (key_cache){{0, 1}, .size = count, .most_added = count});
    lua_settop(L, first);
}

gait_key_range gait_push_ordered_keys(lua_State *L, int table)
{
    int list = lua_gettop(L) + 1;
    key_cache *cache = push_cache(L, table);
    if (cache && cache->is_whole && cache->added == 0) {
        lua_getiuservalue(L, list, SORTED);
        push_first_sorted(L, table, list + 1, cache);
        lua_pop(L, 1);
        lua_replace(L, list);
        return cache->range;
    }
    lua_settop(L, list - 1);
    gait_key_range range = {0, gait_sequence_size(L, table)};
    if (range.count >= 0) {
        gait_script_charge(L, (uint64_t)range.count * SCAN_PRICE);
        lua_pushnil(L);
        return range;
    }
    range.count = gait_lua_push_keys(L, table);
    if (range.count > FEW_KEYS && add_barrier(L, table, false)) {
        lua_pushvalue(L, list);
        make_cache(L, table, (key_cache){range, .is_whole = true, .size = range.count});
        lua_settop(L, list);
    }
    return range;
}
