#include "script/values/encode.h"

#include "script/binding/object.h"
#include "script/binding/read_only.h"
#include "script/values/copy.h"
#include "script/values/encoding.h"
#include "script/values/order.h"
#include "script/vm/call.h"
#include <math.h>
#include <string.h>

/* OBJECTS holds each object met -> its place, and the other way round. */
enum { VALUE = 1, OBJECTS, CURRENT };

typedef struct {
    lua_State *L;
    gait_text *bytes;
    lua_Integer objects;
    int flags;
} value_writer;

static void put(value_writer *w, uint64_t value, size_t size)
{
    unsigned char bytes[sizeof value];
    for (size_t i = 0; i < size; i++) bytes[i] = (unsigned char)(value >> (8 * i));
    gait_text_add(w->bytes, bytes, size);
}

static void put_double(value_writer *w, double value)
{
    uint64_t bits = UINT64_MAX; /* processors disagree on a NaN's bits */
    if (!isnan(value)) memcpy(&bits, &value, sizeof bits);
    put(w, bits, 8);
}

static void put_string(value_writer *w, gait_tag tag, const char *string, size_t size)
{
    put(w, tag, 1);
    put(w, size, 8);
    gait_text_add(w->bytes, string, size);
}

static void put_userdata(value_writer *w, int index)
{
    const gait_lua_type *type = gait_lua_type_of(w->L, index), *handle = gait_identified_type(type);
    const void *object = type ? (gait_lua_header *)lua_touserdata(w->L, index) + 1 : NULL;
    if (type && type->plain) {
        size_t count = gait_plain_size(w->L, index) / sizeof(double);
        put_string(w, GAIT_TAG_PLAIN, type->name, strlen(type->name));
        put(w, count, 1);
        for (size_t i = 0; i < count; i++) put_double(w, ((const double *)object)[i]);
    } else if (handle) {
        put_string(w, GAIT_TAG_HANDLE, handle->name, strlen(handle->name));
        put(w, handle->identity(object), 8);
    }
}

static void put_object(value_writer *w, int index)
{
    lua_pushvalue(w->L, index);
    lua_rawget(w->L, OBJECTS);
    lua_Integer place = lua_tointeger(w->L, -1);
    lua_pop(w->L, 1);
    if (place == 0) {
        place = ++w->objects;
        lua_pushvalue(w->L, index);
        lua_rawseti(w->L, OBJECTS, place);
        lua_pushvalue(w->L, index);
        lua_pushinteger(w->L, place);
        lua_rawset(w->L, OBJECTS);
    }
    put(w, GAIT_TAG_OBJECT, 1);
    put(w, (uint64_t)place, 8);
}

static bool can_write(const value_writer *w, int index)
{
    int type = lua_type(w->L, index);
    if (type <= LUA_TTABLE && type != LUA_TLIGHTUSERDATA) return true;
    const gait_lua_type *own = gait_lua_type_of(w->L, index), *handle = gait_identified_type(own);
    if ((own && own->plain) || (handle && handle->push_identity)) return true;
    if (w->flags & GAIT_COPY_STRICT) {
        luaL_error(w->L, "a %s cannot be stored", own ? own->name : lua_typename(w->L, type));
    }
    return false;
}

static void put_value(value_writer *w, int index)
{
    lua_State *L = w->L;
    int type = lua_type(L, index);
    if (type == LUA_TNIL) {
        put(w, GAIT_TAG_NIL, 1);
    } else if (type == LUA_TBOOLEAN) {
        put(w, lua_toboolean(L, index) ? GAIT_TAG_TRUE : GAIT_TAG_FALSE, 1);
    } else if (lua_isinteger(L, index)) {
        put(w, GAIT_TAG_INTEGER, 1);
        put(w, (uint64_t)lua_tointeger(L, index), 8);
    } else if (type == LUA_TNUMBER) {
        put(w, GAIT_TAG_FLOAT, 1);
        put_double(w, lua_tonumber(L, index));
    } else if (type == LUA_TSTRING) {
        put_string(w, GAIT_TAG_STRING, lua_tostring(L, index), (size_t)lua_rawlen(L, index));
    } else if (type == LUA_TUSERDATA) {
        put_userdata(w, index);
    } else {
        put_object(w, index);
    }
}

static void put_entry(value_writer *w, int table, int key)
{
    lua_pushvalue(w->L, key);
    lua_rawget(w->L, table);
    int value = lua_gettop(w->L);
    if (can_write(w, key) && can_write(w, value)) {
        put_value(w, key);
        put_value(w, value);
    }
    lua_pop(w->L, 1);
}

static void put_table(value_writer *w)
{
    lua_State *L = w->L;
    int table = gait_push_contents(L, CURRENT);
    lua_Integer size = gait_sequence_size(L, table);
    for (lua_Integer i = 1; i <= size; i++, lua_pop(L, 1)) {
        lua_pushinteger(L, i);
        put_entry(w, table, table + 1);
    }
    int count = size >= 0 ? 0 : gait_spread_keys(L, table);
    if (count < 0) luaL_error(L, "a table has too many keys to put in order");
    for (int i = 1; i <= count; i++) put_entry(w, table, table + i);
}

static int write_all(lua_State *L)
{
    value_writer *w = lua_touserdata(L, OBJECTS);
    lua_settop(L, VALUE);
    if (lua_type(L, VALUE) > LUA_TSTRING) lua_newtable(L);
    put(w, GAIT_ENCODING_VERSION, 1);
    if (can_write(w, VALUE)) {
        put_value(w, VALUE);
    } else {
        put(w, GAIT_TAG_NIL, 1);
    }
    for (lua_Integer place = 1; place <= w->objects; place++, lua_settop(L, OBJECTS)) {
        lua_rawgeti(L, OBJECTS, place);
        put_table(w);
        put(w, GAIT_TAG_NIL, 1);
    }
    return 0;
}

static bool protect(value_writer *w, int index, gait_error *error)
{
    index = lua_absindex(w->L, index);
    if (!lua_checkstack(w->L, 3)) return gait_fail_memory(error);
    lua_pushcfunction(w->L, write_all);
    lua_pushvalue(w->L, index);
    lua_pushlightuserdata(w->L, w);
    return gait_script_call_freely(w->L, 2, 0, error);
}

bool gait_lua_encode(lua_State *L, int index, int flags, gait_text *bytes, gait_error *error)
{
    size_t size = bytes->size;
    value_writer w = {.L = L, .bytes = bytes, .flags = flags};
    if (protect(&w, index, error) && (!bytes->failed || gait_fail_memory(error))) return true;
    bytes->size = size;
    if (bytes->bytes) bytes->bytes[size] = '\0';
    return false;
}
