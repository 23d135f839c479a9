#include "script/sandbox/pairs.h"

#include "script/binding/read_only.h"
#include "script/binding/type.h"
#include "script/values/order.h"
#include "script/vm/watchdog.h"

/* The upvalues of an iterator. */
#define TABLE lua_upvalueindex(1)
#define KEYS lua_upvalueindex(2) /* nil if they are 1 to COUNT */
#define COUNT lua_upvalueindex(3)
#define VISITED lua_upvalueindex(4)

enum { SCAN_PRICE = 12, VISITED_SLOT = 0 };

static int iterate(lua_State *L)
{
    lua_Integer count = lua_tointeger(L, COUNT), at = lua_tointeger(L, VISITED);
    bool is_sequence = lua_isnil(L, KEYS);
    while (at++ < count) {
        if (is_sequence) {
            lua_pushinteger(L, at);
        } else {
            lua_rawgeti(L, KEYS, at);
        }
        lua_pushvalue(L, -1);
        if (lua_rawget(L, TABLE) != LUA_TNIL) {
            lua_pushinteger(L, at);
            lua_replace(L, VISITED);
            return 2;
        }
        lua_pop(L, 2);
    }
    lua_pushnil(L);
    return 1;
}

static int l_pairs(lua_State *L)
{
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    int table = gait_push_contents(L, 1);
    lua_Integer count = gait_sequence_size(L, table);
    if (count >= 0) {
        gait_script_charge(L, (uint64_t)count * SCAN_PRICE);
        lua_pushnil(L);
    } else {
        count = gait_lua_push_keys(L, table);
    }
    lua_pushinteger(L, count);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, iterate, 4);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

/* The stack of `next`. */
enum { CONTENTS = 1, KEY, TRAVERSALS, ORDERED };

/* Pops the keys that later calls will use, or nil. */
static void remember_keys(lua_State *L)
{
    lua_pushvalue(L, CONTENTS);
    lua_insert(L, -2);
    lua_rawset(L, TRAVERSALS);
}

/* Often only a test for emptiness, so it sorts and allocates nothing. */
static int first_entry(lua_State *L)
{
    lua_pushnil(L);
    remember_keys(L);
    uint64_t count = 0;
    for (lua_pushnil(L); lua_next(L, CONTENTS); count++) {
        lua_pop(L, 1);
        if (count == 0 || gait_compare_keys(L, -1, KEY) < 0) lua_copy(L, -1, KEY);
    }
    gait_script_charge(L, count * SCAN_PRICE);
    lua_pushvalue(L, KEY);
    if (count == 0) return 1;
    lua_pushvalue(L, KEY);
    lua_rawget(L, CONTENTS);
    return 2;
}

/* How many of the ordered keys come no later than KEY. */
static lua_Integer count_visited(lua_State *L, lua_Integer count)
{
    lua_rawgeti(L, ORDERED, VISITED_SLOT);
    lua_Integer last = lua_tointeger(L, -1), low = 0, high = count;
    if (last > 0 && lua_rawgeti(L, ORDERED, last) != LUA_TNIL && lua_rawequal(L, -1, KEY)) {
        return last;
    }
    while (low < high) {
        lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(L, ORDERED, middle);
        if (gait_compare_keys(L, -1, KEY) <= 0) {
            low = middle;
        } else {
            high = middle - 1;
        }
        lua_pop(L, 1);
    }
    return low;
}

static int l_next(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, KEY);
    gait_push_contents(L, 1);
    lua_replace(L, CONTENTS);
    gait_push_slot(L, GAIT_SLOT_TRAVERSALS);
    if (lua_isnil(L, KEY)) return first_entry(L);

    lua_pushvalue(L, CONTENTS);
    if (lua_rawget(L, TRAVERSALS) == LUA_TNIL) {
        lua_pop(L, 1);
        gait_lua_push_keys(L, CONTENTS);
        lua_pushvalue(L, ORDERED);
        remember_keys(L);
    }
    lua_Integer count = (lua_Integer)lua_rawlen(L, ORDERED);
    for (lua_Integer at = count_visited(L, count) + 1; at <= count; at++, lua_pop(L, 2)) {
        lua_rawgeti(L, ORDERED, at);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, CONTENTS) == LUA_TNIL) continue;
        lua_pushinteger(L, at);
        lua_rawseti(L, ORDERED, VISITED_SLOT);
        return 2;
    }
    lua_pushnil(L);
    remember_keys(L);
    lua_pushnil(L);
    return 1;
}

void gait_open_pairs(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {{"pairs", l_pairs}, {"next", l_next}, {0}};
    gait_lua_set_functions(L, "", FUNCTIONS);
}
