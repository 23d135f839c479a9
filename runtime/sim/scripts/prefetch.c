#include "sim/scripts/prefetch.h"

#include "script/compile/meter.h"
#include <stdlib.h>

enum {
    LINE = 64,
    OBJECT_SIZE = 56,     /* about that of a table, a closure, an upvalue or a vector */
    LARGEST_TABLE = 1536, /* bytes of fields; a tick reads few of a larger one's */
    MOST_LINES = 512,     /* or asking would take longer than waiting */
};

typedef struct {
    const char *items[4 * MOST_LINES];
    size_t count;
} found_lines;

static void add(found_lines *found, const void *block, size_t size)
{
    const char *start = block, *line = start - (uintptr_t)start % LINE;
    for (; line < start + size && found->count < GAIT_COUNT(found->items); line += LINE)
        found->items[found->count++] = line;
}

static int by_address(const void *first, const void *second)
{
    uintptr_t a = (uintptr_t) * (const char *const *)first;
    uintptr_t b = (uintptr_t) * (const char *const *)second;
    return (a > b) - (a < b);
}

/* A tick reads few of the fields of `math` and the like. */
static bool is_library(lua_State *L)
{
    gait_push_slot(L, GAIT_SLOT_LIBRARIES);
    lua_pushvalue(L, -2);
    bool is_copy = lua_rawget(L, -2) == LUA_TTABLE;
    lua_pop(L, 2);
    return is_copy;
}

static void add_constant(found_lines *found, lua_State *L)
{
    if (lua_istable(L, -1)) {
        const gait_vm_table *table = lua_topointer(L, -1);
        size_t size = sizeof(gait_vm_node) << table->log_of_node_count;
        if (size <= LARGEST_TABLE && !is_library(L)) add(found, table->nodes, size);
    } else if (!lua_isfunction(L, -1) || lua_iscfunction(L, -1)) {
        return;
    }
    add(found, lua_topointer(L, -1), OBJECT_SIZE);
    for (int i = GAIT_METER_UPVALUES + 1; lua_getupvalue(L, -1, i); i++) {
        lua_pop(L, 1);
        add(found, lua_upvalueid(L, -1, i), OBJECT_SIZE / 2);
    }
}

void gait_prefetch_list_fill(gait_prefetch_list *lines, const gait_allocator *allocator,
                             lua_State *L)
{
    found_lines found = {.count = 0};
    for (lua_Integer i = 1; lua_rawgeti(L, -1, i) != LUA_TNIL; i++, lua_pop(L, 1))
        add_constant(&found, L);
    lua_pop(L, 1);
    qsort((void *)found.items, found.count, sizeof *found.items, by_address);

    size_t count = 0;
    for (size_t i = 0; i < found.count && count < MOST_LINES; i++) {
        if (count == 0 || found.items[i] != found.items[count - 1])
            found.items[count++] = found.items[i];
    }
    lines->count = gait_array_reserve(allocator, lines, count) ? count : 0;
    for (size_t i = 0; i < lines->count; i++) lines->items[i] = found.items[i];
}
