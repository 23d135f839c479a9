/* Memory that holds its own free lists, and grows in chunks that never move. Copying its used part
 * saves everything allocated from it, and copying that back restores it exactly, pointers included.
 */
#ifndef GAIT_SCRIPT_ARENA_ARENA_H
#define GAIT_SCRIPT_ARENA_ARENA_H

#include "base/error.h"

/* The most that a game may hold. An arena starts at half a megabyte whatever its capacity. */
#define GAIT_ARENA_CAPACITY ((size_t)256 << 20)

typedef struct gait_arena gait_arena;

gait_arena *gait_arena_create(size_t capacity, gait_error *error);

/* Frees all that is in it, running no destructors. Accepts NULL. */
void gait_arena_destroy(gait_arena *arena);

/* Valid for the arena's life, and across restores. Every free must give the true old size. */
const gait_allocator *gait_arena_allocator(gait_arena *arena);

/* The size of the used part, free blocks within it included: what a snapshot costs. */
size_t gait_arena_size(const gait_arena *arena);

/* Joins neighbouring free blocks, and drops any that ends a chunk's used part. Nothing moves. */
void gait_arena_tidy(gait_arena *arena);

#endif
