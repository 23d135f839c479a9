#include "script/vm/allocator.h"

#include "script/arena/blocks.h"
#include "script/vm/new_value.h"
#include "script/vm/state_fields.h"
#include "script/vm/watchdog.h"
#include <stdlib.h>

enum {
    SERIAL_SIZE = sizeof(uint64_t),
    STRING_OVERHEAD = 64,
    HUGE_STRING = 32768,
    LONG_STRING = 256, /* never shared, so making one does not depend on the collector */
};

static const size_t MEMORY_REFUSED = 2 * GAIT_MEMORY_LIMIT;

static const size_t LARGEST_STACK = (size_t)32 << 20;

/* For a new block, Lua passes what it will hold in place of the old size. */
static bool has_serial(size_t kind)
{
    return kind == LUA_TTABLE || kind == LUA_TFUNCTION || kind == LUA_TTHREAD;
}

static size_t serial_size(const void *block)
{
    return (uintptr_t)block & SERIAL_SIZE;
}

static void *after_serial(gait_script *script, uint64_t *block)
{
    if (!block) return NULL;
    *block = ++script->head.serial;
    return block + 1;
}

uint64_t gait_serial_of(lua_State *L, int index)
{
    lua_State *thread = lua_tothread(L, index);
    const uint64_t *object = thread ? lua_getextraspace(thread) : lua_topointer(L, index);
    return object[-1];
}

/* Every block has room for a serial, since malloc need not align well enough to tell which do. */
static void *allocate_trusted(void *user, void *block, size_t old_size, size_t new_size)
{
    uint64_t *start = block ? (uint64_t *)block - 1 : NULL;
    if (new_size == 0) {
        free(start);
        return NULL;
    }
    start = new_size <= SIZE_MAX - SERIAL_SIZE ? realloc(start, new_size + SERIAL_SIZE) : NULL;
    if (!block && has_serial(old_size)) return after_serial(user, start);
    return start ? start + 1 : NULL;
}

static bool may_grow(gait_script *script, size_t growth, bool is_string)
{
    gait_watchdog *watchdog = &script->watchdog;
    if (watchdog->depth == 0) return true;
    if (is_string) {
        watchdog->steps -= (int64_t)(growth / 4);
        if (growth > HUGE_STRING) gait_watchdog_suspect(script);
        if (growth > GAIT_STRING_LIMIT + STRING_OVERHEAD) {
            gait_watchdog_trip(script->running, "this string is too long: the limit is 1 MB");
            return false;
        }
    }
    if (growth > MEMORY_REFUSED || script->memory + growth > MEMORY_REFUSED) return false;
    if (script->memory + growth > GAIT_MEMORY_HIGH && !watchdog->memory_is_high) {
        watchdog->memory_is_high = true;
        gait_watchdog_interrupt(script);
    }
    return true;
}

/* Lua collects and asks once more, then raises an error that has no line. So the line is taken
 * here, unless the block may be a stack, which cannot be read while it moves. */
static void *refuse(gait_script *script, bool is_new, size_t size)
{
    gait_watchdog *watchdog = &script->watchdog;
    if (watchdog->depth > 0 && watchdog->refused_size == size && (is_new || size > LARGEST_STACK)) {
        gait_watchdog_trip(script->running, GAIT_OUT_OF_MEMORY);
    }
    watchdog->refused_size = size;
    return NULL;
}

static void *allocate_new(gait_script *script, size_t kind, size_t size)
{
    if ((size > LONG_STRING || script->memory > GAIT_MEMORY_HIGH) &&
        !may_grow(script, size, kind == LUA_TSTRING && size > LONG_STRING)) {
        return refuse(script, true, size);
    }
    void *block = has_serial(kind)
                      ? after_serial(script, gait_arena_take(script->arena, size + SERIAL_SIZE))
                      : gait_arena_take(script->arena, size);
    if (!block) return refuse(script, true, size);
    script->memory += size;
    return block;
}

static void *resize(gait_script *script, void *block, size_t old_size, size_t new_size)
{
    bool is_allowed = new_size <= old_size || may_grow(script, new_size - old_size, false);
    block = is_allowed ? gait_arena_resize(script->arena, block, old_size, new_size) : NULL;
    if (!block) return refuse(script, false, new_size);
    script->memory += new_size - old_size;
    return block;
}

/* Out of line, so that freeing a small block saves no registers. */
__attribute__((noinline)) static void *allocate(gait_script *script, void *block, size_t old_size,
                                                size_t new_size)
{
    if (!block) return new_size > 0 ? allocate_new(script, old_size, new_size) : NULL;
    if (new_size > 0) return resize(script, block, old_size, new_size);
    size_t extra = serial_size(block);
    gait_arena_give(script->arena, (char *)block - extra, old_size + extra);
    script->memory -= old_size;
    return NULL;
}

static void *allocate_capped(void *user, void *block, size_t old_size, size_t new_size)
{
    gait_script *script = user;
    if (new_size > 0 || !block || serial_size(block) > 0 || old_size > GAIT_ARENA_SMALL)
        return allocate(script, block, old_size, new_size);
    gait_prefetch_older_value(block, old_size);
    gait_arena_give(script->arena, block, old_size);
    script->memory -= old_size;
    return NULL;
}

lua_Alloc gait_script_allocator(gait_script_kind kind)
{
    return kind == GAIT_SCRIPT_TRUSTED ? allocate_trusted : allocate_capped;
}
