/* The inside of an arena: its chunks, and its lists of free blocks. Lua's allocator inlines the
 * usual case. */
#ifndef GAIT_SCRIPT_ARENA_BLOCKS_H
#define GAIT_SCRIPT_ARENA_BLOCKS_H

#include "script/arena/arena.h"

enum {
    GAIT_ARENA_GRAIN = 16,
    GAIT_ARENA_SMALL = 512, /* sizes up to this have a list each; above, four for each doubling */
    GAIT_ARENA_LISTS = GAIT_ARENA_SMALL / GAIT_ARENA_GRAIN + 1 + 4 * 55,
    GAIT_ARENA_CHUNKS = 12,
};

typedef struct gait_free_block {
    struct gait_free_block *next;
    size_t size; /* of a gap; the other lists imply it */
} gait_free_block;

/* It lies at the start of its first chunk. A chunk is fetched when first needed and then stays,
 * since any snapshot may point into it. Its size follows from its number alone, so where a block
 * goes never depends on what was fetched in a future that has been undone. */
struct gait_arena {
    gait_allocator allocator;
    size_t capacity;
    char *chunks[GAIT_ARENA_CHUNKS];

    /* A restore sets everything from here on. */
    size_t size;                    /* the sum of `used` */
    size_t used[GAIT_ARENA_CHUNKS]; /* bytes from the start of each chunk */
    gait_free_block *gaps;          /* stretches of any size, left by tidying */
    gait_free_block *lists[GAIT_ARENA_LISTS];
};

#define GAIT_ARENA_HEADER_SIZE \
    ((sizeof(gait_arena) + GAIT_ARENA_GRAIN - 1) / GAIT_ARENA_GRAIN * GAIT_ARENA_GRAIN)

/* Each is twice the one before, up to the capacity. */
static inline size_t gait_arena_chunk_size(size_t capacity, int chunk)
{
    size_t size = (size_t)(512 << 10) << chunk;
    return size < capacity ? size : capacity;
}

/* The chunk that a block is in, and how far into it. */
int gait_arena_find_chunk(const gait_arena *arena, const void *block, size_t *offset);

/* What gait_arena_tidy does. False if there is no memory to work in. */
bool gait_arena_join_free_blocks(gait_arena *arena);

void *gait_arena_take_slowly(gait_arena *arena, size_t size);
void gait_arena_give_large(gait_arena *arena, void *block, size_t size);
void *gait_arena_resize(gait_arena *arena, void *block, size_t old_size, size_t new_size);

/* Asks for both ends of a small block, which is about to be written. Accepts any address. */
static inline void gait_arena_prefetch(const void *block, size_t size)
{
    __builtin_prefetch(block, 1);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): adding to a null pointer would be undefined
    __builtin_prefetch((const void *)((uintptr_t)block + size), 1);
}

/* NULL if no small block of that size is free. */
static inline void *gait_arena_take_free(gait_arena *arena, size_t size)
{
    if (size > GAIT_ARENA_SMALL) return NULL;
    gait_free_block **list = &arena->lists[(size + GAIT_ARENA_GRAIN - 1) / GAIT_ARENA_GRAIN];
    gait_free_block *block = *list;
    if (block) {
        *list = block->next;
        gait_arena_prefetch(block->next, size);
    }
    return block;
}

static inline void *gait_arena_take(gait_arena *arena, size_t size)
{
    void *block = gait_arena_take_free(arena, size);
    return block ? block : gait_arena_take_slowly(arena, size);
}

static inline void gait_arena_give(gait_arena *arena, void *block, size_t size)
{
    if (size > GAIT_ARENA_SMALL) {
        gait_arena_give_large(arena, block, size);
        return;
    }
    gait_free_block **list = &arena->lists[(size + GAIT_ARENA_GRAIN - 1) / GAIT_ARENA_GRAIN];
    ((gait_free_block *)block)->next = *list;
    *list = block;
}

#endif
