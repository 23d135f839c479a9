#include "script/values/decode.h"

#include "script/binding/read_only.h"
#include "script/binding/type.h"
#include "script/values/copy.h"
#include "script/values/encoding.h"
#include "script/values/quat.h"
#include "script/values/vec3.h"
#include "script/vm/call.h"
#include <string.h>

/* By place: the tables, and what stands for each in the result. */
enum { TABLES = 2, SHOWN, RESULT, CURRENT };

typedef struct {
    lua_State *L;
    const unsigned char *at, *end;
    lua_Integer tables;
    int flags;
} value_reader;

static void require_that(const value_reader *r, bool holds)
{
    if (!holds) luaL_error(r->L, "a stored value is damaged");
}

static uint64_t take(value_reader *r, size_t size)
{
    require_that(r, size <= (size_t)(r->end - r->at));
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)*r->at++ << (8 * i);
    return value;
}

static double take_double(value_reader *r)
{
    uint64_t bits = take(r, 8);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void push_string(value_reader *r)
{
    uint64_t size = take(r, 8);
    require_that(r, size <= (uint64_t)(r->end - r->at));
    lua_pushlstring(r->L, (const char *)r->at, (size_t)size);
    r->at += size;
}

static void push_table(value_reader *r)
{
    uint64_t place = take(r, 8);
    require_that(r, place >= 1 && place <= (uint64_t)r->tables + 1);
    if (place > (uint64_t)r->tables) {
        lua_newtable(r->L);
        if (r->flags & GAIT_COPY_READ_ONLY) {
            gait_push_read_only(r->L, -1);
        } else {
            lua_pushvalue(r->L, -1);
        }
        lua_rawseti(r->L, SHOWN, ++r->tables);
        lua_rawseti(r->L, TABLES, r->tables);
    }
    lua_rawgeti(r->L, SHOWN, (lua_Integer)place);
}

static const gait_lua_type *take_type(value_reader *r)
{
    gait_push_slot(r->L, GAIT_SLOT_TYPES);
    push_string(r);
    lua_rawget(r->L, -2);
    const gait_lua_type *type = lua_touserdata(r->L, -1);
    lua_pop(r->L, 2);
    return type;
}

static void push_plain(value_reader *r)
{
    const gait_lua_type *type = take_type(r);
    require_that(r, type != NULL);
    size_t count = (size_t)take(r, 1);
    double *values = gait_lua_new(r->L, type, count * sizeof *values);
    for (size_t i = 0; i < count; i++) values[i] = take_double(r);
    require_that(r, type && type->plain && type->plain(values, count));
}

static void push_handle(value_reader *r)
{
    const gait_lua_type *type = gait_identified_type(take_type(r));
    uint64_t identity = take(r, 8);
    if (type && type->push_identity) {
        type->push_identity(r->L, identity);
    } else {
        require_that(r, false);
    }
}

/* False, having pushed nil, at a GAIT_TAG_NIL. */
static bool push_value(value_reader *r)
{
    uint64_t tag = take(r, 1);
    switch (tag) {
    case GAIT_TAG_NIL: lua_pushnil(r->L); break;
    case GAIT_TAG_FALSE:
    case GAIT_TAG_TRUE: lua_pushboolean(r->L, tag == GAIT_TAG_TRUE); break;
    case GAIT_TAG_INTEGER: lua_pushinteger(r->L, (lua_Integer)take(r, 8)); break;
    case GAIT_TAG_FLOAT: lua_pushnumber(r->L, take_double(r)); break;
    case GAIT_TAG_STRING: push_string(r); break;
    case GAIT_TAG_OBJECT: push_table(r); break;
    case GAIT_TAG_PLAIN: push_plain(r); break;
    case GAIT_TAG_HANDLE: push_handle(r); break;
    default: require_that(r, false);
    }
    return tag != GAIT_TAG_NIL;
}

static int read_all(lua_State *L)
{
    value_reader *r = lua_touserdata(L, 1);
    if (take(r, 1) != GAIT_ENCODING_VERSION) {
        return luaL_error(L, "a stored value is damaged, or from a newer Gait");
    }
    lua_newtable(L);
    lua_newtable(L);
    push_value(r);
    for (lua_Integer place = 1; place <= r->tables; place++, lua_settop(L, RESULT)) {
        lua_rawgeti(L, TABLES, place);
        while (push_value(r)) {
            push_value(r);
            if (!lua_isnil(L, -2)) lua_rawset(L, CURRENT);
            lua_settop(L, CURRENT);
        }
    }
    require_that(r, r->at == r->end);
    return 1;
}

bool gait_lua_decode(lua_State *L, const void *bytes, size_t size, int flags, gait_error *error)
{
    if (!lua_checkstack(L, 2)) return gait_fail_memory(error);
    const unsigned char *start = size > 0 ? bytes : "";
    value_reader r = {.L = L, .at = start, .end = start + size, .flags = flags};
    lua_pushcfunction(L, read_all);
    lua_pushlightuserdata(L, &r);
    return gait_script_call_freely(L, 1, 1, error);
}
