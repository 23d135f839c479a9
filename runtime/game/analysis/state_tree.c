#include "game/analysis/state_tree.h"

#include "base/math/hash.h"
#include "base/text/text.h"
#include "script/vm/allocator.h"
#include "sim/handles/handles.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Entries that are passed over cost time too, and so do the bytes of a string. */
enum { MOST_VISITS = 200000, HASHED_BYTES = 4096 };

typedef struct {
    gait_state_tree *tree;
    lua_State *L;
    const void *open[GAIT_TREE_DEPTH]; /* the tables that are being read, outermost first */
    int depth;
} tree_reader;

typedef struct {
    size_t entries, visits;
} allowance;

static void write_number(char *text, size_t size, double number)
{
    double magnitude = fabs(number);
    bool is_usual = magnitude == 0.0 || (magnitude >= 0.0005 && magnitude < 1e9);
    if (isnan(number)) {
        gait_copy_cut(text, size, "nan");
    } else {
        snprintf(text, size, is_usual ? "%.3f" : "%.2g", number + 0.0);
    }
}

static void write_string(char *text, size_t size, const char *bytes, size_t length,
                         const char *quote)
{
    gait_text printable = {0};
    gait_text_format(&printable, "%s", quote);
    gait_text_add_printable(&printable, bytes, length < 2 * size ? length : 2 * size);
    gait_text_format(&printable, "%s", quote);
    gait_copy_cut(text, size, printable.bytes ? printable.bytes : "");
    gait_text_free(&printable);
    for (char *at = text; (at = strpbrk(at, "\n\t"));) *at = ' ';
}

static uint64_t hash_string(const char *bytes, size_t length)
{
    size_t part = length < HASHED_BYTES ? length : HASHED_BYTES;
    uint64_t hash = gait_hash_bytes(gait_hash_integer(GAIT_HASH_START, length), bytes, part);
    return gait_hash_bytes(hash, bytes + length - part, part);
}

/* A vec3 or a quat. */
static uint64_t write_plain(lua_State *L, int index, char *text, size_t size)
{
    const double *parts = (const double *)((gait_lua_header *)lua_touserdata(L, index) + 1);
    uint64_t hash = GAIT_HASH_START;
    *text = '\0';
    for (size_t i = 0; i < gait_plain_size(L, index) / sizeof *parts; i++) {
        size_t used = strlen(text);
        double shown = round(parts[i] * 100.0) / 100.0 + 0.0;
        snprintf(text + used, size - used, fabs(shown) < 1e9 ? "%s%.2f" : "%s%.2g", i ? ", " : "",
                 shown);
        hash = gait_hash_double(hash, parts[i]);
    }
    return hash;
}

static void write_collider(const gait_lua_collider *collider, const char *type, char *text,
                           size_t size)
{
    const gait_scene *scene = collider->world->scene;
    char name[48] = "(destroyed)";
    if (gait_world_find(scene->world, collider->id)) {
        const char *own = gait_scene_properties(scene, collider->id)->name;
        if (own) write_string(name, sizeof name, own, strlen(own), "\"");
        if (!own) snprintf(name, sizeof name, "%u", (unsigned)collider->id.slot);
    }
    snprintf(text, size, "%s %s", type, name);
}

static uint64_t write_userdata(lua_State *L, int index, char *text, size_t size)
{
    const gait_lua_type *type = gait_lua_type_of(L, index), *handle = gait_identified_type(type);
    gait_copy_cut(text, size, type ? type->name : "userdata");
    if (!type) return 0;
    if (type->plain) return write_plain(L, index, text, size);
    const gait_lua_collider *collider = gait_lua_test(L, index, &gait_lua_collider_handle_type);
    if (collider) write_collider(collider, type->name, text, size);
    const gait_lua_header *header = lua_touserdata(L, index);
    return gait_hash_string(handle ? gait_handle_hash(handle, header + 1) : 0, text);
}

/* Returns a hash that tells it from other values of its type. Functions, coroutines and tables are
 * all alike to it. */
static uint64_t write_value(lua_State *L, int index, char *text, size_t size)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        if (!lua_isinteger(L, index)) {
            write_number(text, size, lua_tonumber(L, index));
            return gait_hash_double(0, lua_tonumber(L, index) + 0.0);
        }
        snprintf(text, size, LUA_INTEGER_FMT, lua_tointeger(L, index));
        /* 1 and 1.0 are one value to a script, but past 2^53 a double loses digits. */
        return fabs(lua_tonumber(L, index)) < 0x1p53 ? gait_hash_double(0, lua_tonumber(L, index))
                                                     : (uint64_t)lua_tointeger(L, index);
    case LUA_TBOOLEAN:
        gait_copy_cut(text, size, lua_toboolean(L, index) ? "true" : "false");
        return (uint64_t)lua_toboolean(L, index);
    case LUA_TSTRING:
        write_string(text, size, lua_tostring(L, index), (size_t)lua_rawlen(L, index), "\"");
        return hash_string(lua_tostring(L, index), (size_t)lua_rawlen(L, index));
    case LUA_TUSERDATA: return write_userdata(L, index, text, size);
    default: gait_copy_cut(text, size, luaL_typename(L, index)); return 0;
    }
}

static bool has_serial(lua_State *L, int index)
{
    return lua_istable(L, index) || lua_isthread(L, index) ||
           (lua_isfunction(L, index) && !lua_iscfunction(L, index));
}

static bool is_name(const char *text, size_t length)
{
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return length > 0 && length < 1024 && strspn(text, LETTERS) == length &&
           !(*text >= '0' && *text <= '9');
}

/* As it would be written in a table constructor. Names come first, then numbers, then the rest. */
static void read_key(lua_State *L, int index, gait_state_node *node)
{
    int type = lua_type(L, index);
    char text[sizeof node->key - 2];
    node->key_hash = write_value(L, index, text, sizeof text);
    if (has_serial(L, index)) node->key_hash = gait_serial_of(L, index);
    node->key_rank = type == LUA_TNUMBER ? 1 : 2 + type;
    if (type == LUA_TNUMBER) node->key_number = lua_tonumber(L, index);
    if (type == LUA_TSTRING && is_name(lua_tostring(L, index), (size_t)lua_rawlen(L, index))) {
        node->key_rank = 0;
        gait_copy_cut(node->key, sizeof node->key, lua_tostring(L, index));
    } else {
        snprintf(node->key, sizeof node->key, "[%s]", text);
    }
}

int gait_state_node_compare(const gait_state_node *a, const gait_state_node *b)
{
    if (a->key_rank != b->key_rank) return a->key_rank - b->key_rank;
    if (a->key_number != b->key_number) return a->key_number < b->key_number ? -1 : 1;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : (a->key_hash > b->key_hash) - (a->key_hash < b->key_hash);
}

static int compare_nodes(const void *a, const void *b)
{
    return gait_state_node_compare(a, b);
}

/* Gives `parent` the unsorted nodes from `start` on. */
static void adopt_children(gait_state_tree *tree, gait_state_node *parent, size_t start)
{
    size_t count = tree->unsorted.count - start;
    tree->unsorted.count = start;
    if (count == 0 || !gait_array_reserve(NULL, &tree->nodes, tree->nodes.count + count)) return;
    gait_state_node *children = tree->nodes.items + tree->nodes.count;
    memcpy(children, tree->unsorted.items + start, count * sizeof *children);
    qsort(children, count, sizeof *children, compare_nodes);
    parent->first_child = tree->nodes.count;
    parent->child_count = count;
    tree->nodes.count += count;
}

static void read_value(tree_reader *reader, gait_state_node *node, allowance *left);

/* Reads the table on top. */
static void read_entries(tree_reader *reader, gait_state_node *node, allowance *left)
{
    lua_State *L = reader->L;
    int table = lua_gettop(L), key = table + 1;
    size_t start = reader->tree->unsorted.count, count = 0;
    bool is_list = lua_rawlen(L, table) > GAIT_TREE_LIST_ITEMS, counted = true;
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key), count++) {
        counted = left->visits > 0;
        if (!counted) break;
        left->visits--;
        bool is_late =
            is_list && lua_isinteger(L, key) && lua_tointeger(L, key) > GAIT_TREE_LIST_ITEMS;
        if (is_late || left->entries == 0) continue;
        left->entries--;
        gait_state_node child = {0};
        read_key(L, key, &child);
        read_value(reader, &child, left);
        (void)gait_array_push(NULL, &reader->tree->unsorted, child);
    }
    lua_settop(L, table);
    adopt_children(reader->tree, node, start);
    node->incomplete = !counted || node->child_count < count;
    node->hash = counted ? count : (uint64_t)lua_rawlen(L, table);
    snprintf(node->text, sizeof node->text, "%s%zu entr%s", counted ? "" : "over ", count,
             count == 1 ? "y" : "ies");
}

/* Reads the value on top. A table may use half of what is left, so that a huge one leaves enough
 * for those after it. */
static void read_value(tree_reader *reader, gait_state_node *node, allowance *left)
{
    lua_State *L = reader->L;
    int index = lua_gettop(L);
    node->type = lua_type(L, index);
    node->hash = write_value(L, index, node->text, sizeof node->text);
    if (node->type != LUA_TTABLE) {
        if (has_serial(L, index)) node->hash = gait_serial_of(L, index);
        return;
    }
    for (int level = 0; level < reader->depth; level++) {
        if (reader->open[level] != lua_topointer(L, index)) continue;
        snprintf(node->text, sizeof node->text, "a cycle, %d up", reader->depth - level);
        node->hash = UINT64_MAX - (uint64_t)level;
        return;
    }
    node->incomplete = true;
    if (reader->depth == GAIT_TREE_DEPTH || !lua_checkstack(L, 6)) return;

    allowance kept = {left->entries / 2, left->visits / 2};
    if (reader->depth == 0) kept = (allowance){0};
    allowance share = {left->entries - kept.entries, left->visits - kept.visits};
    reader->open[reader->depth++] = lua_topointer(L, index);
    read_entries(reader, node, &share);
    reader->depth--;
    *left = (allowance){kept.entries + share.entries, kept.visits + share.visits};
}

void gait_state_tree_read(gait_state_tree *tree, lua_State *L, int reference)
{
    tree->nodes.count = 0;
    tree->root = (gait_state_node){0};
    lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
    read_value(&(tree_reader){.tree = tree, .L = L}, &tree->root,
               &(allowance){GAIT_TREE_ENTRIES, MOST_VISITS});
    lua_pop(L, 1);
}

void gait_state_tree_free(gait_state_tree *tree)
{
    gait_array_free(NULL, &tree->nodes);
    gait_array_free(NULL, &tree->unsorted);
}
