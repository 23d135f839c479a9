#include "script/sandbox/safe_table.h"

#include "script/binding/type.h"
#include "script/sandbox/wrap.h"
#include "script/vm/watchdog.h"

enum { ITEM_PRICE = 8, COMPARISON_PRICE = 24 };

static void charge_range(lua_State *L, lua_Integer first, lua_Integer last, uint64_t price)
{
    if (last < first) return;
    uint64_t count = (uint64_t)last - (uint64_t)first;
    gait_script_charge(L, count < UINT32_MAX ? count * price : UINT64_MAX);
}

static lua_Integer checked_length(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Integer length = luaL_len(L, 1);
    luaL_argcheck(L, length >= 0 && length < LUA_MAXINTEGER, 1, "its length makes no sense");
    return length;
}

/* table.insert(list, [position,] value) */
static int l_insert(lua_State *L)
{
    lua_Integer end = checked_length(L) + 1, position = end;
    int count = lua_gettop(L);
    if (count != 2 && count != 3) return luaL_error(L, "wrong number of arguments to 'insert'");
    if (count == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position <= end, 2, "position out of bounds");
        charge_range(L, position, end, ITEM_PRICE);
    }
    for (; end > position; end--) {
        lua_geti(L, 1, end - 1);
        lua_seti(L, 1, end);
    }
    lua_seti(L, 1, position);
    return 0;
}

/* table.remove(list [, position]) -> value */
static int l_remove(lua_State *L)
{
    lua_Integer last = checked_length(L), position = luaL_optinteger(L, 2, last);
    luaL_argcheck(L, position == last || (position >= 1 && position <= last + 1), 2,
                  "position out of bounds");
    charge_range(L, position, last, ITEM_PRICE);
    lua_geti(L, 1, position);
    for (; position < last; position++) {
        lua_geti(L, 1, position + 1);
        lua_seti(L, 1, position);
    }
    lua_pushnil(L);
    lua_seti(L, 1, position);
    return 1;
}

static int l_move(lua_State *L)
{
    lua_Integer first = luaL_checkinteger(L, 2);
    charge_range(L, first, luaL_checkinteger(L, 3), 4 * (uint64_t)ITEM_PRICE);
    return gait_call_wrapped(L);
}

/* For a function whose last two arguments, `first` and the next, default to the whole list. */
static int call_on_range(lua_State *L, int first)
{
    lua_settop(L, first + 1);
    if (lua_isnil(L, first + 1)) {
        lua_pushinteger(L, checked_length(L));
        lua_replace(L, first + 1);
    }
    lua_Integer low = luaL_optinteger(L, first, 1);
    charge_range(L, low, luaL_checkinteger(L, first + 1), ITEM_PRICE);
    return gait_call_wrapped(L);
}

static int l_concat(lua_State *L)
{
    return call_on_range(L, 3);
}

static int l_unpack(lua_State *L)
{
    return call_on_range(L, 2);
}

/* The stack of `sort`. */
enum { LIST = 1, BEFORE, FROM, TO, LEFT, RIGHT };

static bool right_goes_first(lua_State *L)
{
    if (lua_isnil(L, BEFORE)) return lua_compare(L, RIGHT, LEFT, LUA_OPLT);
    lua_pushvalue(L, BEFORE);
    lua_pushvalue(L, RIGHT);
    lua_pushvalue(L, LEFT);
    lua_call(L, 2, 1);
    bool first = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return first;
}

/* Merges the runs that start at `left` and `middle`, and stop before `end`. */
static void merge(lua_State *L, lua_Integer left, lua_Integer middle, lua_Integer end)
{
    charge_range(L, left, end, COMPARISON_PRICE);
    for (lua_Integer out = left, right = middle; out < end; out++) {
        lua_rawgeti(L, FROM, left);
        lua_rawgeti(L, FROM, right);
        if (left == middle || (right < end && right_goes_first(L))) {
            right++;
        } else {
            left++;
            lua_pop(L, 1);
        }
        lua_rawseti(L, TO, out);
        lua_settop(L, TO);
    }
}

static lua_Integer least(lua_Integer a, lua_Integer b)
{
    return a < b ? a : b;
}

/* table.sort(list [, before]). It works on a copy, so an error leaves the list as it was. */
static int l_sort(lua_State *L)
{
    lua_Integer count = checked_length(L);
    if (!lua_isnoneornil(L, BEFORE)) luaL_checktype(L, BEFORE, LUA_TFUNCTION);
    if (count < 2) return 0;
    charge_range(L, 1, count, 4 * (uint64_t)COMPARISON_PRICE);
    lua_settop(L, BEFORE);
    lua_createtable(L, (int)count, 0);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(L, LIST, i);
        lua_rawseti(L, FROM, i);
    }
    for (lua_Integer run = 1; run < count; run *= 2, lua_rotate(L, FROM, 1)) {
        for (lua_Integer left = 1; left <= count; left += 2 * run) {
            merge(L, left, least(left + run, count + 1), least(left + 2 * run, count + 1));
        }
    }
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, FROM, i);
        lua_seti(L, LIST, i);
    }
    return 0;
}

void gait_open_safe_table(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"insert", l_insert}, {"remove", l_remove}, {"sort", l_sort}, {0}};
    gait_lua_set_functions(L, "table", FUNCTIONS);
    gait_wrap_function(L, "table", "move", l_move);
    gait_wrap_function(L, "table", "concat", l_concat);
    gait_wrap_function(L, "table", "unpack", l_unpack);
}
