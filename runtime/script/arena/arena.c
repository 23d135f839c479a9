#include "script/arena/arena.h"

#include "base/system/system.h"
#include "script/arena/blocks.h"

static void *reallocate(void *arena, void *block, size_t old_size, size_t new_size)
{
    return gait_arena_resize(arena, block, old_size, new_size);
}

gait_arena *gait_arena_create(size_t capacity, gait_error *error)
{
    gait_arena *arena = capacity >= GAIT_ARENA_HEADER_SIZE
                            ? gait_pages_reserve(gait_arena_chunk_size(capacity, 0))
                            : NULL;
    if (!arena) {
        gait_fail_memory(error);
        return NULL;
    }
    *arena = (gait_arena){
        .allocator = {reallocate, arena},
        .capacity = capacity,
        .chunks = {(char *)arena},
        .size = GAIT_ARENA_HEADER_SIZE,
        .used = {GAIT_ARENA_HEADER_SIZE},
    };
    return arena;
}

void gait_arena_destroy(gait_arena *arena)
{
    if (!arena) return;
    /* The first holds the list of them, so it goes last. */
    for (int i = GAIT_ARENA_CHUNKS - 1; i >= 0; i--) {
        if (arena->chunks[i])
            gait_pages_release(arena->chunks[i], gait_arena_chunk_size(arena->capacity, i));
    }
}

const gait_allocator *gait_arena_allocator(gait_arena *arena)
{
    return &arena->allocator;
}

size_t gait_arena_size(const gait_arena *arena)
{
    return arena->size;
}

void gait_arena_tidy(gait_arena *arena)
{
    gait_arena_join_free_blocks(arena);
}
