/* The inside of an arena, so that Lua's allocator can inline the usual case. */
#ifndef GAIT_SCRIPT_VM_ARENA_BLOCKS_H
#define GAIT_SCRIPT_VM_ARENA_BLOCKS_H

#include "script/vm/arena.h"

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

void *gait_arena_take_slowly(gait_arena *arena, size_t size);
void gait_arena_give_large(gait_arena *arena, void *block, size_t size);
void *gait_arena_resize(gait_arena *arena, void *block, size_t old_size, size_t new_size);

static inline void *gait_arena_take(gait_arena *arena, size_t size)
{
    if (size <= GAIT_ARENA_SMALL) {
        gait_free_block **list = &arena->lists[(size + GAIT_ARENA_GRAIN - 1) / GAIT_ARENA_GRAIN];
        gait_free_block *block = *list;
        if (block) {
            *list = block->next;
            __builtin_prefetch(block->next, 1);
            return block;
        }
    }
    return gait_arena_take_slowly(arena, size);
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
