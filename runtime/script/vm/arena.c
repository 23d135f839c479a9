#include "script/vm/arena_blocks.h"

#include "base/system/system.h"
#include <stdlib.h>
#include <string.h>

enum {
    GRAIN = GAIT_ARENA_GRAIN,
    SMALL_LISTS = GAIT_ARENA_SMALL / GRAIN,
    GAPS_TRIED = 32, /* before growing the used part instead */
};

static const size_t HEADER_SIZE = (sizeof(gait_arena) + GRAIN - 1) / GRAIN * GRAIN;

static size_t size_of_list(size_t list)
{
    if (list <= SMALL_LISTS) return list * GRAIN;
    size_t quarters = list - SMALL_LISTS;
    return (size_t)(GAIT_ARENA_SMALL / 4) * (4 + quarters % 4) << (quarters / 4);
}

static size_t list_for(size_t size)
{
    if (size <= GAIT_ARENA_SMALL) return (size + GRAIN - 1) / GRAIN;
    size_t list = SMALL_LISTS, floor = GAIT_ARENA_SMALL;
    for (; size - floor > floor; floor *= 2) list += 4;
    return list + (size - floor + floor / 4 - 1) / (floor / 4);
}

static void add_to_list(gait_free_block **list, void *start)
{
    gait_free_block *block = start;
    block->next = *list;
    *list = block;
}

static void add_gap(gait_arena *arena, gait_free_block **where, char *start, size_t size)
{
    if (size > GAIT_ARENA_SMALL) {
        add_to_list(where, start);
        (*where)->size = size;
    } else if (size > 0) {
        gait_arena_give(arena, start, size);
    }
}

static void *take_from_gaps(gait_arena *arena, size_t size, size_t tries)
{
    for (gait_free_block **at = &arena->gaps; *at && tries > 0; at = &(*at)->next, tries--) {
        gait_free_block *gap = *at;
        if (gap->size < size) continue;
        *at = gap->next;
        add_gap(arena, at, (char *)gap + size, gap->size - size);
        return gap;
    }
    return NULL;
}

static void *carve(gait_arena *arena, size_t size, size_t tries)
{
    void *block = take_from_gaps(arena, size, tries);
    if (block || size > (size_t)(arena->end - arena->top)) return block;
    block = arena->top;
    arena->top += size;
    return block;
}

void *gait_arena_take_slowly(gait_arena *arena, size_t size)
{
    if (size > (size_t)(arena->end - (char *)arena)) return NULL;
    size_t list = list_for(size);
    gait_free_block *block = arena->lists[list];
    if (block) {
        arena->lists[list] = block->next;
        return block;
    }
    block = carve(arena, size_of_list(list), GAPS_TRIED);
    if (block) return block;
    gait_arena_tidy(arena);
    return carve(arena, size_of_list(list), SIZE_MAX);
}

void gait_arena_give_large(gait_arena *arena, void *block, size_t size)
{
    size_t list = list_for(size);
    if ((char *)block + size_of_list(list) == arena->top) {
        arena->top = block;
    } else {
        add_to_list(&arena->lists[list], block);
    }
}

void *gait_arena_resize(gait_arena *arena, void *block, size_t old_size, size_t new_size)
{
    if (block && new_size > 0 && list_for(old_size) == list_for(new_size)) return block;
    void *moved = NULL;
    if (new_size > 0) {
        moved = gait_arena_take(arena, new_size);
        if (!moved) return NULL;
        if (block) memcpy(moved, block, old_size < new_size ? old_size : new_size);
    }
    if (block) gait_arena_give(arena, block, old_size);
    return moved;
}

static void *reallocate(void *arena, void *block, size_t old_size, size_t new_size)
{
    return gait_arena_resize(arena, block, old_size, new_size);
}

gait_arena *gait_arena_create(size_t capacity, gait_error *error)
{
    gait_arena *arena = capacity >= HEADER_SIZE ? gait_pages_reserve(capacity) : NULL;
    if (!arena) {
        gait_fail_memory(error);
        return NULL;
    }
    *arena = (gait_arena){
        .allocator = {reallocate, arena},
        .top = (char *)arena + HEADER_SIZE,
        .end = (char *)arena + capacity,
    };
    return arena;
}

void gait_arena_destroy(gait_arena *arena)
{
    if (arena) gait_pages_release(arena, (size_t)(arena->end - (char *)arena));
}

const gait_allocator *gait_arena_allocator(gait_arena *arena)
{
    return &arena->allocator;
}

size_t gait_arena_size(const gait_arena *arena)
{
    return (size_t)(arena->top - (const char *)arena);
}

/* Empties a list, marking its grains. A `size` of 0 means that each block holds its own. */
static void mark_free(gait_arena *arena, gait_free_block **list, size_t size, bool *is_free)
{
    for (const gait_free_block *block = *list; block; block = block->next) {
        size_t first = (size_t)((const char *)block - (char *)arena) / GRAIN;
        memset(is_free + first, true, (size ? size : block->size) / GRAIN);
    }
    *list = NULL;
}

void gait_arena_tidy(gait_arena *arena)
{
    size_t grains = gait_arena_size(arena) / GRAIN;
    bool *is_free = calloc(grains, sizeof *is_free);
    if (!is_free) return;
    mark_free(arena, &arena->gaps, 0, is_free);
    for (size_t list = 1; list < GAIT_ARENA_LISTS; list++) {
        if (arena->lists[list]) mark_free(arena, &arena->lists[list], size_of_list(list), is_free);
    }

    while (is_free[grains - 1]) grains--;
    arena->top = (char *)arena + grains * GRAIN;
    /* Downward, so that the lowest blocks end up first in their lists. */
    while (grains > 0) {
        size_t end = grains;
        while (is_free[grains - 1]) grains--;
        add_gap(arena, &arena->gaps, (char *)arena + grains * GRAIN, (end - grains) * GRAIN);
        while (grains > 0 && !is_free[grains - 1]) grains--;
    }
    free(is_free);
}

bool gait_arena_save(const gait_arena *arena, gait_snapshot *snapshot)
{
    size_t size = gait_arena_size(arena);
    if (size > snapshot->capacity || size < snapshot->capacity / 2) {
        void *bytes = malloc(size);
        if (!bytes) return false;
        free(snapshot->bytes);
        *snapshot = (gait_snapshot){.bytes = bytes, .capacity = size};
    }
    memcpy(snapshot->bytes, arena, size);
    snapshot->size = size;
    return true;
}

void gait_arena_restore(gait_arena *arena, const gait_snapshot *snapshot)
{
    memcpy(arena, snapshot->bytes, snapshot->size);
}

void gait_snapshot_free(gait_snapshot *snapshot)
{
    free(snapshot->bytes);
    *snapshot = (gait_snapshot){0};
}
