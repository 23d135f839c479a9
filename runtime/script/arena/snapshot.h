/* Saving an arena and putting it back. */
#ifndef GAIT_SCRIPT_ARENA_SNAPSHOT_H
#define GAIT_SCRIPT_ARENA_SNAPSHOT_H

#include "base/text/text.h"
#include "script/arena/arena.h"

/* A copy of an arena, on the C library's heap. All zero is empty. */
typedef struct {
    void *bytes;
    size_t size, capacity;
} gait_snapshot;

/* Reuses the snapshot's memory. False if there is no memory, with the snapshot as it was. */
bool gait_arena_save(const gait_arena *arena, gait_snapshot *snapshot);

/* Before a save: makes room for more than `size` bytes, if there is memory. Fresh pages cost
 * several times the copy, so this is for a snapshot that follows a growing arena. */
void gait_snapshot_reserve(gait_snapshot *snapshot, size_t size);

/* The snapshot must be of this arena, and no Lua state in it may be running, then or now. */
void gait_arena_restore(gait_arena *arena, const gait_snapshot *snapshot);

/* How many bytes are compared at a time. Fine makes a smaller difference, and coarse is quicker. */
enum { GAIT_FINE_PIECE = 16, GAIT_COARSE_PIECE = 256 };

/* Puts in `difference` the pieces that `base` lacks, except for the large free blocks of the last
 * tidying. It leaves the arena as it was. False if there is no memory. */
bool gait_arena_save_difference(gait_arena *arena, const gait_snapshot *base, size_t piece,
                                gait_text *difference);
void gait_arena_restore_difference(gait_arena *arena, const gait_snapshot *base,
                                   const char *difference, size_t size);

void gait_snapshot_free(gait_snapshot *snapshot);

#endif
