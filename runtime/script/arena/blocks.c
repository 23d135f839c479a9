#include "script/arena/blocks.h"

#include "base/system/large_pages.h"
#include "base/system/system.h"
#include <stdlib.h>
#include <string.h>

enum {
    GRAIN = GAIT_ARENA_GRAIN,
    SMALL_LISTS = GAIT_ARENA_SMALL / GRAIN,
    CHUNKS = GAIT_ARENA_CHUNKS,
};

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

static void set_used(gait_arena *arena, int chunk, size_t used)
{
    arena->size += used - arena->used[chunk];
    arena->used[chunk] = used;
}

/* Adds to the used part of the first chunk with room. */
static void *grow(gait_arena *arena, size_t size)
{
    if (size > arena->capacity - arena->size) return NULL;
    for (int i = 0; i < CHUNKS; i++) {
        size_t used = arena->used[i], whole = gait_arena_chunk_size(arena->capacity, i);
        if (size > whole - used) continue;
        if (!arena->chunks[i]) {
            arena->chunks[i] = gait_pages_reserve(whole);
            if (!arena->chunks[i]) return NULL;
            gait_prefer_large_pages(arena->chunks[i], whole);
        }
        set_used(arena, i, used + size);
        return arena->chunks[i] + used;
    }
    return NULL;
}

static void *carve(gait_arena *arena, size_t size, size_t tries)
{
    void *block = take_from_gaps(arena, size, tries);
    return block ? block : grow(arena, size);
}

int gait_arena_find_chunk(const gait_arena *arena, const void *block, size_t *offset)
{
    for (int i = 0;; i++) {
        *offset = (uintptr_t)block - (uintptr_t)arena->chunks[i];
        if (*offset < arena->used[i] || i == CHUNKS - 1) return i;
    }
}

void *gait_arena_take_slowly(gait_arena *arena, size_t size)
{
    if (size > arena->capacity) return NULL;
    size_t list = list_for(size);
    gait_free_block *block = arena->lists[list];
    if (block) {
        arena->lists[list] = block->next;
        return block;
    }
    /* Small gaps gather at the front, so a larger block must look further before the arena grows.
     * The search still costs no more than filling the block. */
    block = carve(arena, size_of_list(list), size / 4 + 1);
    if (block) return block;
    gait_arena_join_free_blocks(arena);
    return carve(arena, size_of_list(list), SIZE_MAX);
}

void gait_arena_give_large(gait_arena *arena, void *block, size_t size)
{
    size_t list = list_for(size), offset = 0;
    int chunk = gait_arena_find_chunk(arena, block, &offset);
    if (offset + size_of_list(list) == arena->used[chunk]) {
        set_used(arena, chunk, offset);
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

/* Empties a list, marking its grains. A `size` of 0 means that each block holds its own. */
static void mark_free(gait_arena *arena, gait_free_block **list, size_t size, bool *const *is_free)
{
    for (const gait_free_block *block = *list; block; block = block->next) {
        size_t offset = 0;
        int chunk = gait_arena_find_chunk(arena, block, &offset);
        memset(is_free[chunk] + offset / GRAIN, true, (size ? size : block->size) / GRAIN);
    }
    *list = NULL;
}

/* Downward, so that the lowest blocks end up first in their lists. */
static void gather_gaps(gait_arena *arena, int chunk, const bool *is_free)
{
    size_t grains = arena->used[chunk] / GRAIN;
    while (grains > 0 && is_free[grains - 1]) grains--;
    set_used(arena, chunk, grains * GRAIN);
    while (grains > 0) {
        size_t end = grains;
        while (grains > 0 && is_free[grains - 1]) grains--;
        add_gap(arena, &arena->gaps, arena->chunks[chunk] + grains * GRAIN, (end - grains) * GRAIN);
        while (grains > 0 && !is_free[grains - 1]) grains--;
    }
}

bool gait_arena_join_free_blocks(gait_arena *arena)
{
    bool *is_free[CHUNKS] = {calloc(arena->size / GRAIN, sizeof(bool))};
    if (!is_free[0]) return false;
    for (int i = 1; i < CHUNKS; i++) is_free[i] = is_free[i - 1] + arena->used[i - 1] / GRAIN;
    mark_free(arena, &arena->gaps, 0, is_free);
    for (size_t list = 1; list < GAIT_ARENA_LISTS; list++) {
        if (arena->lists[list]) mark_free(arena, &arena->lists[list], size_of_list(list), is_free);
    }
    for (int i = CHUNKS - 1; i >= 0; i--) gather_gaps(arena, i, is_free[i]);
    free(is_free[0]);
    return true;
}
