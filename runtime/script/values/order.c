#include "script/values/order.h"

#include "script/binding/names.h"
#include "script/binding/raise.h"
#include "script/binding/read_only.h"
#include "script/vm/allocator.h"
#include "script/vm/watchdog.h"
#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 32, SPARE_SLOTS = 16, COMPARISON_PRICE = 16 };

typedef enum { NUMBER, STRING, BOOLEAN, BUILT_IN, HANDLE, OBJECT } key_kind;

typedef struct {
    int index; /* on the stack; keys compare by the rest, in turn */
    key_kind kind;
    double number;
    const char *text;
    size_t size;
    uint64_t rank;
} table_key;

static void describe_number(lua_State *L, table_key *k)
{
    k->number = lua_tonumber(L, k->index);
    /* Huge integers can round to one double. The only float that ties with one is 2^63. */
    int is_whole = 0;
    lua_Integer whole = lua_tointegerx(L, k->index, &is_whole);
    k->rank = is_whole ? (uint64_t)whole : UINT64_MAX;
}

static void describe_built_in(lua_State *L, table_key *k)
{
    k->kind = BUILT_IN;
    k->text = gait_function_name(L, k->index);
    k->size = strlen(k->text);
}

static void describe_userdata(lua_State *L, table_key *k)
{
    const gait_lua_type *type = gait_lua_type_of(L, k->index);
    if (!type) return;
    const gait_lua_header *header = lua_touserdata(L, k->index);
    const gait_lua_type *identified = gait_identified_type(type);
    k->rank = identified ? identified->identity(header + 1) : header->serial;
    if (!identified) return;
    /* A handle's Lua value is made when it is first wanted, so its age means nothing. */
    k->kind = HANDLE;
    k->text = identified->name;
    k->size = strlen(k->text);
}

static table_key describe(lua_State *L, int index)
{
    table_key k = {.kind = OBJECT, .text = "", .index = index};
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        k.kind = NUMBER;
        describe_number(L, &k);
        break;
    case LUA_TSTRING:
        k.kind = STRING;
        k.text = lua_tolstring(L, index, &k.size);
        break;
    case LUA_TBOOLEAN:
        k.kind = BOOLEAN;
        k.rank = (uint64_t)lua_toboolean(L, index);
        break;
    case LUA_TUSERDATA: describe_userdata(L, &k); break;
    case LUA_TNIL:
    case LUA_TLIGHTUSERDATA: break;
    default:
        if (gait_is_built_in(L, index)) {
            describe_built_in(L, &k);
        } else {
            k.rank = gait_serial_of(L, index);
        }
    }
    return k;
}

static int compare(const void *first, const void *second)
{
    const table_key *a = first, *b = second;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    if (a->text[0] != b->text[0]) return (unsigned char)a->text[0] - (unsigned char)b->text[0];
    int order = memcmp(a->text, b->text, a->size < b->size ? a->size : b->size);
    if (order != 0) return order;
    if (a->size != b->size) return a->size < b->size ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

int gait_compare_keys(lua_State *L, int a, int b)
{
    table_key first = describe(L, lua_absindex(L, a)), second = describe(L, lua_absindex(L, b));
    return compare(&first, &second);
}

/* Moves each key to the slot that `keys` gives it, one cycle of slots at a time. */
static void rearrange(lua_State *L, int first, table_key *keys, int count)
{
    for (int start = 0; start < count; start++) {
        if (keys[start].index == first + start) continue;
        lua_pushvalue(L, first + start);
        int at = start;
        while (keys[at].index != first + start) {
            int from = keys[at].index;
            lua_copy(L, from, first + at);
            keys[at].index = first + at;
            at = from - first;
        }
        lua_replace(L, first + at);
        keys[at].index = first + at;
    }
}

static void sort_few(table_key *keys, int count)
{
    for (int i = 1; i < count; i++) {
        table_key key = keys[i];
        int at = i;
        for (; at > 0 && compare(&key, &keys[at - 1]) < 0; at--) keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static bool sort_top(lua_State *L, int count)
{
    table_key few[FEW_KEYS];
    table_key *keys = count <= FEW_KEYS ? few : malloc((size_t)count * sizeof *keys);
    if (!keys) return false;
    int first = lua_gettop(L) - count + 1;
    for (int i = 0; i < count; i++) keys[i] = describe(L, first + i);
    if (count <= FEW_KEYS / 2) {
        sort_few(keys, count);
    } else {
        qsort(keys, (size_t)count, sizeof *keys, compare);
    }
    rearrange(L, first, keys, count);
    if (keys != few) free(keys);
    return true;
}

int gait_spread_keys(lua_State *L, int table)
{
    table = lua_absindex(L, table);
    int top = lua_gettop(L), count = 0;
    if (!lua_checkstack(L, SPARE_SLOTS)) return -1;
    bool has_room = true;
    for (lua_pushnil(L); has_room && lua_next(L, table); count++) {
        lua_copy(L, -2, -1);
        has_room = lua_checkstack(L, SPARE_SLOTS);
    }
    if (has_room && sort_top(L, count)) return count;
    lua_settop(L, top);
    return -1;
}

lua_Integer gait_sequence_size(lua_State *L, int table)
{
    table = lua_absindex(L, table);
    lua_Integer count = 0, highest = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), count++) {
        lua_Integer index = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (index < 1) {
            lua_pop(L, 2);
            return -1;
        }
        if (index > highest) highest = index;
    }
    return highest == count ? count : -1;
}

lua_Integer gait_lua_push_keys(lua_State *L, int table)
{
    int contents = gait_push_contents(L, table), count = gait_spread_keys(L, contents);
    if (count < 0) gait_lua_error(L, "the table has too many keys to put in order");
    lua_createtable(L, count, 0);
    lua_replace(L, contents);
    for (int i = count; i > 0; i--) lua_rawseti(L, contents, i);
    uint64_t comparisons = 0;
    for (int left = count; left > 0; left /= 2) comparisons += (uint64_t)count;
    gait_script_charge_bounded(L, comparisons * COMPARISON_PRICE);
    return count;
}
