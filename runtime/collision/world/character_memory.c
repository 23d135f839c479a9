#include "collision/world/character_memory.h"

#include "base/system/large_pages.h"
#include "base/system/system.h"
#include "collision/world/world.h"

#include <string.h>

/* Fewer characters than SMALLEST_CROWD are allocated one by one. A block holds about a thousand. */
enum { SMALLEST_CROWD = 128, LINE = 64, LARGE_PAGE = 2 << 20, BLOCK_SIZE = 5 * LARGE_PAGE };

typedef struct gait_character_block {
    struct gait_character_block *older;
} character_block;

static bool holds(const character_block *block, const void *place)
{
    return (uintptr_t)place - (uintptr_t)block < BLOCK_SIZE;
}

static size_t room_in(const gait_character_blocks *blocks)
{
    return blocks->newest ? (size_t)((char *)blocks->newest + BLOCK_SIZE - blocks->unused) : 0;
}

/* It is not taken from the heap, whose memory may have been given small pages already. What lies
 * before its first large page is left untouched. */
static bool add_block(gait_character_blocks *blocks)
{
    character_block *block = gait_pages_reserve(BLOCK_SIZE);
    if (!block) return false;
    gait_prefer_large_pages(block, BLOCK_SIZE);
    block->older = blocks->newest;
    blocks->newest = block;
    char *after = (char *)(block + 1);
    blocks->unused = after + -(uintptr_t)after % LARGE_PAGE;
    return true;
}

/* NULL if the character is to be allocated by itself. */
static void *take_place(gait_world *world, size_t size)
{
    gait_character_blocks *blocks = &world->character_blocks;
    void *place = blocks->freed;
    if (place) {
        memcpy(&blocks->freed, place, sizeof blocks->freed);
        return place;
    }
    if (world->allocator.reallocate || world->crowd.count < SMALLEST_CROWD) return NULL;
    size_t stride = (size + LINE - 1) / LINE * LINE;
    if (room_in(blocks) < stride && !add_block(blocks)) return NULL;
    place = blocks->unused;
    blocks->unused += stride;
    return place;
}

void *gait_character_allocate(gait_world *world, size_t size)
{
    void *place = take_place(world, size);
    gait_character_base *character =
        place ? memset(place, 0, size) : gait_allocate(&world->allocator, size);
    if (character) character->size = size;
    return character;
}

void gait_character_free(gait_world *world, gait_character_base *character)
{
    gait_character_blocks *blocks = &world->character_blocks;
    const character_block *block = blocks->newest;
    while (block && !holds(block, character)) block = block->older;
    if (!block) {
        gait_character_base_free(character, &world->allocator);
        return;
    }
    gait_free_ignore_list(&character->filter, &world->allocator);
    memcpy(character, &blocks->freed, sizeof blocks->freed);
    blocks->freed = character;
}

void gait_character_blocks_free(gait_character_blocks *blocks)
{
    for (character_block *block = blocks->newest, *older; block; block = older) {
        older = block->older;
        gait_pages_release(block, BLOCK_SIZE);
    }
}
