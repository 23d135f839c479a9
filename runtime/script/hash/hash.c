#include "script/hash/hash.h"

#include "base/math/hash.h"
#include "script/binding/names.h"
#include "script/binding/object.h"
#include "script/compile/meter.h"
#include "script/hash/graph.h"
#include "script/internals/fields.h"
#include "script/internals/internals.h"
#include "script/vm/allocator.h"
#include "script/vm/call.h"

/* The stack of a walk. PENDING lists the objects that have been met but not yet looked into. */
enum { ROOT = 1, PENDING, LIBRARIES, LABELS, TRAVERSALS, CURRENT };

/* What a value is, beyond Lua's own types. */
enum { INTEGER = LUA_NUMTYPES, METATABLE, TRAVERSAL, STATUS, STACK };

/* A longer string is read only once, however many refer to it. */
enum { SHORT_STRING = 128 };

typedef struct {
    lua_State *L;
    gait_graph graph;
    gait_graph_value root;
    lua_Integer pending;
    bool has_labels, has_traversals;
} hash_walk;

static gait_graph_value tagged(int tag, uint64_t bits)
{
    return (gait_graph_value){
        gait_hash_integer(gait_hash_integer(GAIT_HASH_START, (uint64_t)tag), bits), 0};
}

static uint64_t hash_text(const char *text)
{
    return gait_hash_string(GAIT_HASH_START, text);
}

/* ---- Meeting values ---- */

/* A caught error starts with its script's path, which is another on each machine and in a replay.
 * Returns where the last ".lua:12:" in the text starts, or else the text. */
static const char *past_script_paths(const char *text)
{
    const char *start = text;
    for (const char *at = text; (at = strstr(at, ".lua:")); at++) {
        size_t digits = strspn(at + 5, "0123456789");
        if (digits > 0 && at[5 + digits] == ':') start = at;
    }
    return start;
}

static uint64_t hash_string(hash_walk *w, int index)
{
    size_t size = 0;
    const char *text = lua_tolstring(w->L, index, &size);
    gait_node_id known = size > SHORT_STRING ? gait_graph_find(&w->graph, text) : 0;
    if (known) return gait_graph_node_at(&w->graph, known)->name;
    const char *start = memchr(text, ':', size) ? past_script_paths(text) : text;
    uint64_t hash = gait_hash_bytes(GAIT_HASH_START, start, size - (size_t)(start - text));
    if (size > SHORT_STRING) {
        gait_graph_add(&w->graph, (gait_graph_node){text, GAIT_NODE_NOTE, .name = hash});
    }
    return hash;
}

/* Mixes in the number that `tostring` has given the object, if any. */
static uint64_t with_label(hash_walk *w, int index, uint64_t hash)
{
    lua_Integer label = 0;
    if (w->has_labels) {
        lua_pushvalue(w->L, index);
        lua_rawget(w->L, LABELS);
        label = lua_tointeger(w->L, -1);
        lua_pop(w->L, 1);
    }
    return gait_hash_integer(hash, (uint64_t)label);
}

/* A table, closure or coroutine. */
static gait_graph_value meet_object(hash_walk *w, int index)
{
    const void *address = lua_topointer(w->L, index);
    gait_node_id id = gait_graph_find(&w->graph, address);
    if (id) return (gait_graph_value){0, id};
    uint64_t name = with_label(w, index, (uint64_t)lua_type(w->L, index));
    id = gait_graph_add(&w->graph, (gait_graph_node){address, GAIT_NODE_OBJECT,
                                                     gait_serial_of(w->L, index), name, 0});
    if (id) {
        lua_pushvalue(w->L, index);
        lua_rawseti(w->L, PENDING, ++w->pending);
    }
    return (gait_graph_value){0, id};
}

/* A handle's Lua value comes and goes with the collector, so its age means nothing. */
static gait_graph_value meet_handle(hash_walk *w, int index, const gait_lua_type *type)
{
    const gait_lua_header *header = lua_touserdata(w->L, index);
    gait_graph_value handle = tagged(LUA_TUSERDATA, gait_handle_hash(type, header + 1));
    if (type->hashed_user_value) {
        bool has_table = lua_getiuservalue(w->L, index, type->hashed_user_value) == LUA_TTABLE;
        if (has_table) handle.node = meet_object(w, lua_gettop(w->L)).node;
        lua_pop(w->L, 1);
    }
    return handle;
}

static gait_graph_value meet_userdata(hash_walk *w, int index)
{
    const gait_lua_type *type = gait_lua_type_of(w->L, index), *handle = gait_identified_type(type);
    if (!type) return tagged(LUA_TUSERDATA, 0);
    if (handle) return meet_handle(w, index, handle);

    const gait_lua_header *header = lua_touserdata(w->L, index);
    gait_node_id id = gait_graph_find(&w->graph, header);
    if (id) return (gait_graph_value){0, id};
    uint64_t name = with_label(w, index, hash_text(type->name));
    size_t count = type->plain ? gait_plain_size(w->L, index) / sizeof(double) : 0;
    for (size_t i = 0; i < count; i++)
        name = gait_hash_double(name, ((const double *)(header + 1))[i]);
    gait_graph_node node = {header, GAIT_NODE_OBJECT, header->serial, name, 0};
    return (gait_graph_value){0, gait_graph_add(&w->graph, node)};
}

/* `index` is absolute. */
static gait_graph_value meet(hash_walk *w, int index)
{
    lua_State *L = w->L;
    int type = lua_type(L, index);
    switch (type) {
    case LUA_TBOOLEAN: return tagged(type, (uint64_t)lua_toboolean(L, index));
    case LUA_TNUMBER:
        if (lua_isinteger(L, index)) return tagged(INTEGER, (uint64_t)lua_tointeger(L, index));
        return tagged(type, gait_hash_double(0, lua_tonumber(L, index)));
    case LUA_TSTRING: return tagged(type, hash_string(w, index));
    case LUA_TUSERDATA: return meet_userdata(w, index);
    case LUA_TFUNCTION:
        if (!gait_is_built_in(L, index)) return meet_object(w, index);
        return tagged(type, with_label(w, index, hash_text(gait_function_name(L, index))));
    case LUA_TTABLE:
    case LUA_TTHREAD: return meet_object(w, index);
    default: return tagged(type, 0);
    }
}

/* Pops the value of one of an object's entries. */
static void pop_entry(hash_walk *w, gait_node_id owner, gait_graph_value key)
{
    gait_graph_add_entry(&w->graph, owner, key, meet(w, lua_gettop(w->L)));
    lua_pop(w->L, 1);
}

/* Pops the value of one of an object's variables, which others may share. */
static void pop_variable(hash_walk *w, gait_node_id owner, uint64_t place, const void *address)
{
    gait_node_id variable = gait_graph_find(&w->graph, address);
    if (variable) {
        lua_pop(w->L, 1);
    } else {
        variable =
            gait_graph_add(&w->graph, (gait_graph_node){address, GAIT_NODE_VARIABLE, 0, 0, 0});
        pop_entry(w, variable, tagged(LUA_TNIL, 0));
    }
    gait_graph_share(&w->graph, owner, place, variable);
}

/* ---- Tables ---- */

enum { ORIGINAL = CURRENT + 1, KEY, VALUE, ORIGINAL_VALUE };

static bool is_as_in_original(hash_walk *w)
{
    lua_State *L = w->L;
    if (lua_rawequal(L, VALUE, ORIGINAL_VALUE)) return true;
    if (!lua_istable(L, VALUE) || !lua_istable(L, ORIGINAL_VALUE)) return false;
    lua_pushvalue(L, VALUE);
    lua_rawget(L, LIBRARIES);
    if (!lua_rawequal(L, -1, ORIGINAL_VALUE)) return false;
    meet_object(w, VALUE);
    return true;
}

static void add_removed_entries(hash_walk *w, gait_node_id table)
{
    lua_State *L = w->L;
    for (lua_pushnil(L); lua_next(L, ORIGINAL); lua_settop(L, KEY)) {
        lua_pushvalue(L, KEY);
        if (lua_rawget(L, CURRENT) == LUA_TNIL) pop_entry(w, table, meet(w, KEY));
    }
}

/* Only what the script has changed counts, so that hashes stay the same as the library grows. */
static void add_library(hash_walk *w, gait_node_id table)
{
    lua_State *L = w->L;
    lua_pushvalue(L, ORIGINAL);
    lua_rawget(L, LIBRARIES);
    lua_rawgeti(L, -1, GAIT_LIBRARY_SIZE);
    lua_Integer unseen = lua_tointeger(L, -1);
    if (lua_rawgeti(L, -2, GAIT_LIBRARY_NAME) == LUA_TSTRING) {
        gait_graph_node *node = gait_graph_node_at(&w->graph, table);
        node->kind = GAIT_NODE_BUILT_IN;
        node->name = gait_hash_integer(node->name, hash_text(lua_tostring(L, -1)));
    }
    lua_settop(L, ORIGINAL);

    size_t cursor = 0;
    for (lua_pushnil(L); gait_lua_next(L, CURRENT, &cursor); lua_settop(L, KEY)) {
        lua_pushvalue(L, KEY);
        unseen -= lua_rawget(L, ORIGINAL) != LUA_TNIL;
        if (is_as_in_original(w)) continue;
        lua_settop(L, VALUE);
        pop_entry(w, table, meet(w, KEY));
    }
    if (unseen > 0) add_removed_entries(w, table);
}

static void add_table(hash_walk *w, gait_node_id table)
{
    lua_State *L = w->L;
    lua_pushvalue(L, CURRENT);
    int original = lua_rawget(L, LIBRARIES);
    if (original == LUA_TBOOLEAN) return;
    if (original == LUA_TTABLE) {
        add_library(w, table);
    } else {
        size_t cursor = 0;
        for (lua_pushnil(L); gait_lua_next(L, CURRENT, &cursor);) pop_entry(w, table, meet(w, KEY));
    }

    if (w->has_traversals) {
        lua_pushvalue(L, CURRENT);
        if (lua_rawget(L, TRAVERSALS) != LUA_TNIL) pop_entry(w, table, tagged(TRAVERSAL, 0));
    }
    /* The library's own metatables cannot be changed. */
    bool is_fixed = original == LUA_TTABLE && lua_getmetatable(L, ORIGINAL);
    if (!is_fixed && lua_getmetatable(L, CURRENT)) pop_entry(w, table, tagged(METATABLE, 0));
}

void gait_lua_hide_from_hash(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    gait_push_slot(L, GAIT_SLOT_LIBRARIES);
    lua_pushvalue(L, index);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/* ---- Closures and coroutines ---- */

/* A Lua function's source is among the upvalues of its `refill`. */
static void add_closure(hash_walk *w, gait_node_id closure)
{
    lua_State *L = w->L;
    bool is_c = lua_iscfunction(L, CURRENT);
    uint64_t code = is_c ? hash_text(gait_function_name(L, CURRENT)) : gait_meter_mark(L);
    gait_graph_add_entry(&w->graph, closure, tagged(LUA_TFUNCTION, is_c), tagged(INTEGER, code));
    for (int i = is_c ? 1 : GAIT_METER_REFILL; lua_getupvalue(L, CURRENT, i); i++) {
        if (is_c || i == GAIT_METER_REFILL) {
            pop_entry(w, closure, tagged(INTEGER, (uint64_t)i));
        } else {
            pop_variable(w, closure, (uint64_t)i, gait_upvalue_address(L, CURRENT, i));
        }
    }
}

/* Growing the thread's stack would move its variables. Lua always leaves the one slot used here. */
static void add_frame(hash_walk *w, gait_node_id owner, lua_State *thread, lua_Debug *frame,
                      uint64_t level)
{
    lua_State *L = w->L;
    lua_getinfo(thread, "f", frame);
    lua_xmove(thread, L, 1);
    gait_frame_position at = {.is_call = true};
    if (!lua_iscfunction(L, -1)) at = gait_frame_position_in(L, frame);
    uint64_t place = gait_hash_integer(gait_hash_integer(level, 0), at.position);
    pop_entry(w, owner, tagged(LUA_TFUNCTION, place));

    const char *name = NULL;
    for (int i = 1; (name = lua_getlocal(thread, frame, i)) != NULL; i++) {
        lua_xmove(thread, L, 1);
        if (!at.is_call && strcmp(name, "(temporary)") == 0) break;
        pop_variable(w, owner, gait_hash_integer(place, (uint64_t)i), gait_local_address(frame, i));
    }
    for (int vararg = -1; lua_getlocal(thread, frame, vararg); vararg--) {
        lua_xmove(thread, L, 1);
        pop_entry(w, owner, tagged(STACK, gait_hash_integer(place, (uint64_t)vararg)));
    }
    lua_settop(L, CURRENT);
}

static void add_coroutine(hash_walk *w, gait_node_id owner)
{
    lua_State *thread = lua_tothread(w->L, CURRENT);
    lua_Debug frame;
    int status = lua_status(thread);
    bool has_frame = lua_getstack(thread, 0, &frame);
    gait_graph_add_entry(&w->graph, owner, tagged(STATUS, has_frame),
                         tagged(INTEGER, (uint64_t)status));

    /* One that has yet to start holds its function, and a task's holds the arguments too. */
    for (int i = 1; !has_frame && i <= lua_gettop(thread); i++) {
        lua_pushvalue(thread, i);
        lua_xmove(thread, w->L, 1);
        pop_entry(w, owner, tagged(STACK, (uint64_t)i));
    }
    for (uint64_t level = 0; has_frame && status == LUA_YIELD; level++) {
        add_frame(w, owner, thread, &frame, level);
        has_frame = gait_frame_to_caller(&frame);
    }
}

/* ---- The walk ---- */

/* Pushes the slot's table, and says whether anything is in it. */
static bool push_slot_in_use(lua_State *L, gait_slot slot)
{
    gait_push_slot(L, slot);
    lua_pushnil(L);
    bool has_entry = lua_next(L, -2);
    if (has_entry) lua_pop(L, 2);
    return has_entry;
}

static int walk(lua_State *L)
{
    hash_walk *w = lua_touserdata(L, 2);
    lua_settop(L, ROOT);
    if (lua_type(L, ROOT) > LUA_TSTRING) {
        lua_createtable(L, 28, 0);
        gait_push_slot(L, GAIT_SLOT_LIBRARIES);
        w->has_labels = push_slot_in_use(L, GAIT_SLOT_LABELS);
        w->has_traversals = push_slot_in_use(L, GAIT_SLOT_TRAVERSALS);
    }
    w->root = meet(w, ROOT);
    for (; w->pending > 0; lua_settop(L, CURRENT - 1)) {
        int type = lua_rawgeti(L, PENDING, w->pending--);
        gait_node_id id = gait_graph_find(&w->graph, lua_topointer(L, CURRENT));
        if (type == LUA_TTABLE) add_table(w, id);
        if (type == LUA_TFUNCTION) add_closure(w, id);
        if (type == LUA_TTHREAD) add_coroutine(w, id);
    }
    return 0;
}

uint64_t gait_lua_hash(lua_State *L, int index, uint64_t hash)
{
    index = lua_absindex(L, index);
    if (!lua_checkstack(L, 3)) return hash;
    hash_walk w = {.L = L};
    lua_pushcfunction(L, walk);
    lua_pushvalue(L, index);
    lua_pushlightuserdata(L, &w);
    if (!gait_script_call_freely(L, 2, 0, NULL)) w.graph.failed = true;
    return gait_graph_finish(&w.graph, w.root, hash);
}
