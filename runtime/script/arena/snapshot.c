#include "script/arena/snapshot.h"

#include "script/arena/blocks.h"
#include <stdlib.h>
#include <string.h>

enum { GRAIN = GAIT_ARENA_GRAIN };

/* A snapshot is the used part of each chunk in turn. A packed one has only the head of each gap. */
typedef struct {
    char *next; /* in the snapshot */
    bool saving;
} transfer;

static void copy(transfer *way, char *in_arena, size_t size)
{
    if (size == 0) return;
    memcpy(way->saving ? way->next : in_arena, way->saving ? in_arena : way->next, size);
    way->next += size;
}

/* All but the header, which says where the rest goes. The gaps are in order of address. */
static void copy_chunks(const gait_arena *arena, bool packed, transfer *way)
{
    const gait_free_block *gap = packed ? arena->gaps : NULL;
    for (int i = 0; i < GAIT_ARENA_CHUNKS; i++) {
        if (arena->used[i] == 0) continue;
        size_t at = i == 0 ? GAIT_ARENA_HEADER_SIZE : 0, offset = 0;
        for (; gap && gait_arena_find_chunk(arena, gap, &offset) == i; gap = gap->next) {
            copy(way, arena->chunks[i] + at, offset + GRAIN - at);
            at = offset + gap->size;
        }
        copy(way, arena->chunks[i] + at, arena->used[i] - at);
    }
}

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
    char *start = memcpy(snapshot->bytes, arena, GAIT_ARENA_HEADER_SIZE);
    transfer way = {start + GAIT_ARENA_HEADER_SIZE, .saving = true};
    copy_chunks(arena, snapshot->packed, &way);
    snapshot->size = (size_t)(way.next - start);
    return true;
}

void gait_snapshot_reserve(gait_snapshot *snapshot, size_t size)
{
    size_t capacity = size + size / 2;
    void *bytes = size > snapshot->capacity ? realloc(snapshot->bytes, capacity) : NULL;
    if (bytes) *snapshot = (gait_snapshot){bytes, snapshot->size, capacity, snapshot->packed};
}

void gait_arena_restore(gait_arena *arena, const gait_snapshot *snapshot)
{
    char *start = snapshot->bytes;
    size_t kept = offsetof(gait_arena, size);
    memcpy((char *)arena + kept, start + kept, GAIT_ARENA_HEADER_SIZE - kept);
    copy_chunks(arena, snapshot->packed,
                &(transfer){start + GAIT_ARENA_HEADER_SIZE, .saving = false});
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

/* For the bytes of a chunk from `at` up to `end`. The base has `old_size` of that chunk. */
static void add_patches(gait_text *difference, char *now, const char *old, size_t old_size,
                        size_t at, size_t end)
{
    enum { STRIDE = 8 * GRAIN };
    size_t shared = end < old_size ? end : old_size;
    while (at < shared) {
        while (at + STRIDE <= shared && memcmp(now + at, old + at, STRIDE) == 0) at += STRIDE;
        while (at < shared && memcmp(now + at, old + at, GRAIN) == 0) at += GRAIN;
        size_t first = at;
        while (at < shared && memcmp(now + at, old + at, GRAIN) != 0) at += GRAIN;
        if (at > first) add_patch(difference, now + first, at - first);
    }
    if (at < end) add_patch(difference, now + at, end - at);
}

bool gait_arena_save_difference(gait_arena *arena, const gait_snapshot *base, gait_text *difference)
{
    /* Tidying leaves the gaps in order, and only the head of each means anything. */
    const gait_free_block *gap = gait_arena_join_free_blocks(arena) ? arena->gaps : NULL;
    const gait_arena *saved = base->bytes;
    const char *old = base->bytes;
    size_t kept = offsetof(gait_arena, size);
    difference->size = 0;
    add_patch(difference, (char *)arena + kept, GAIT_ARENA_HEADER_SIZE - kept);
    for (int i = 0; i < GAIT_ARENA_CHUNKS; old += saved->used[i++]) {
        size_t at = i == 0 ? GAIT_ARENA_HEADER_SIZE : 0, offset = 0;
        for (; gap && gait_arena_find_chunk(arena, gap, &offset) == i; gap = gap->next) {
            add_patches(difference, arena->chunks[i], old, saved->used[i], at, offset + GRAIN);
            at = offset + gap->size;
        }
        add_patches(difference, arena->chunks[i], old, saved->used[i], at, arena->used[i]);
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
