/* Where characters' memory comes from. Moving a crowd reads a little of each character in turn, and
 * with small pages the processor has to look up a new page for every one. So a crowd is kept
 * together in blocks of large pages, unless its world was given an allocator. */
#ifndef GAIT_COLLISION_WORLD_CHARACTER_MEMORY_H
#define GAIT_COLLISION_WORLD_CHARACTER_MEMORY_H

#include "collision/world/slot.h"

/* All zero is empty. */
typedef struct {
    struct gait_character_block *newest;
    char *unused; /* the rest of that block */
    void *freed;  /* a list through each place's first bytes */
} gait_character_blocks;

/* Zeroed but for its `size`, which must be the same in every call. NULL on failure. */
void *gait_character_allocate(gait_world *world, size_t size);

/* Frees its list of colliders to ignore too. */
void gait_character_free(gait_world *world, gait_character_base *character);

void gait_character_blocks_free(gait_character_blocks *blocks);

#endif
