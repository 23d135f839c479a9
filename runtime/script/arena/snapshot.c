#include "script/arena/snapshot.h"

#include "script/arena/blocks.h"
#include <stdlib.h>
#include <string.h>

/* A snapshot is the used part of each chunk in turn. */
bool gait_arena_save(const gait_arena *arena, gait_snapshot *snapshot)
{
    size_t size = arena->size;
    if (size > snapshot->capacity || size < snapshot->capacity / 2) {
        void *bytes = malloc(size);
        if (!bytes) return false;
        free(snapshot->bytes);
        snapshot->bytes = bytes;
        snapshot->capacity = size;
    }
    char *next = snapshot->bytes;
    for (int i = 0; i < GAIT_ARENA_CHUNKS; next += arena->used[i++]) {
        if (arena->used[i] > 0) memcpy(next, arena->chunks[i], arena->used[i]);
    }
    snapshot->size = size;
    return true;
}

void gait_snapshot_reserve(gait_snapshot *snapshot, size_t size)
{
    size_t capacity = size + size / 2;
    void *bytes = size > snapshot->capacity ? realloc(snapshot->bytes, capacity) : NULL;
    if (bytes) *snapshot = (gait_snapshot){bytes, snapshot->size, capacity};
}

void gait_arena_restore(gait_arena *arena, const gait_snapshot *snapshot)
{
    const gait_arena *saved = snapshot->bytes;
    const char *next = snapshot->bytes;
    for (int i = 0; i < GAIT_ARENA_CHUNKS; next += saved->used[i++]) {
        size_t kept = i == 0 ? offsetof(gait_arena, size) : 0;
        if (saved->used[i] > 0) memcpy(arena->chunks[i] + kept, next + kept, saved->used[i] - kept);
    }
}

/* A difference is a list of these, each followed by its bytes. */
typedef struct {
    char *start;
    size_t size;
} patch;

static void add_patch(gait_text *difference, char *start, size_t size)
{
    gait_text_add(difference, &(patch){start, size}, sizeof(patch));
    gait_text_add(difference, start, size);
}

/* One chunk as it is now, and the `old_size` bytes of it that the base has. */
typedef struct {
    char *now;
    const char *old;
    size_t old_size, piece;
} chunk_pair;

/* Where the next piece starts that is unchanged (if `same`) or changed (if not), or else `end`. */
static size_t find_piece(const chunk_pair *chunk, size_t at, size_t end, size_t piece, bool same)
{
    for (; at < end; at += piece) {
        size_t size = piece < end - at ? piece : end - at;
        if ((memcmp(chunk->now + at, chunk->old + at, size) == 0) == same) return at;
    }
    return end;
}

static void add_patches(gait_text *difference, const chunk_pair *chunk, size_t at, size_t end)
{
    size_t shared = end < chunk->old_size ? end : chunk->old_size;
    while (at < shared) {
        size_t first = find_piece(chunk, at, shared, GAIT_COARSE_PIECE, false);
        first = find_piece(chunk, first, shared, chunk->piece, false);
        at = find_piece(chunk, first, shared, chunk->piece, true);
        if (at > first) add_patch(difference, chunk->now + first, at - first);
    }
    if (at < end) add_patch(difference, chunk->now + at, end - at);
}

bool gait_arena_save_difference(gait_arena *arena, const gait_snapshot *base, size_t piece,
                                gait_text *difference)
{
    /* The gaps are in order of address, and only the head of each means anything. */
    const gait_free_block *gap = arena->gaps;
    const gait_arena *saved = base->bytes;
    const char *old = base->bytes;
    size_t kept = offsetof(gait_arena, size);
    difference->size = 0;
    add_patch(difference, (char *)arena + kept, GAIT_ARENA_HEADER_SIZE - kept);
    for (int i = 0; i < GAIT_ARENA_CHUNKS; old += saved->used[i++]) {
        if (arena->used[i] == 0) continue;
        chunk_pair chunk = {arena->chunks[i], old, saved->used[i], piece};
        size_t at = i == 0 ? GAIT_ARENA_HEADER_SIZE : 0, offset = 0;
        for (; gap && gait_arena_find_chunk(arena, gap, &offset) == i; gap = gap->next) {
            add_patches(difference, &chunk, at, offset + GAIT_ARENA_GRAIN);
            at = offset + gap->size;
        }
        add_patches(difference, &chunk, at, arena->used[i]);
    }
    return !difference->failed;
}

void gait_arena_restore_difference(gait_arena *arena, const gait_snapshot *base,
                                   const char *difference, size_t size)
{
    gait_arena_restore(arena, base);
    for (size_t at = 0; at < size;) {
        patch next;
        memcpy(&next, difference + at, sizeof next);
        memcpy(next.start, difference + at + sizeof next, next.size);
        at += sizeof next + next.size;
    }
}

void gait_snapshot_free(gait_snapshot *snapshot)
{
    free(snapshot->bytes);
    *snapshot = (gait_snapshot){0};
}
