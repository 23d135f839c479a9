/* A crowd outgrows the processor's caches, and is nearly always moved in order of creation. So each
 * move asks for the memory of the characters after it.
 *
 * Another thread may be moving those. The only field of theirs that is read is the cache's `used`,
 * which is atomic for that reason. */
#ifndef GAIT_CHARACTER_PREFETCH_H
#define GAIT_CHARACTER_PREFETCH_H

#include "character/character.h"

static inline void gait_prefetch_bytes(const void *from, size_t size)
{
    enum { LINE = 64 };
#pragma GCC unroll 16
    for (size_t at = 0; at < size; at += LINE) __builtin_prefetch((const char *)from + at, 0, 2);
}

/* What nearly every move reads. */
static inline void gait_prefetch_state(const gait_character *character)
{
    gait_prefetch_bytes(character, offsetof(gait_character, report.path) + 2 * sizeof(gait_vec3));
    gait_prefetch_bytes(&character->cache, offsetof(gait_cache, planes) +
                                               GAIT_USUAL_GROUPS * sizeof(gait_cull_planes));
}

/* The first few surfaces that its last move measured. Always asking for as many saves a branch that
 * could not be predicted. */
static inline void gait_prefetch_surfaces(const gait_character *character)
{
    const gait_cache *cache = &character->cache;
    uint64_t left = __atomic_load_n(&cache->used, __ATOMIC_RELAXED);
    for (int i = 0; i < 4; i++, left &= left - 1) {
        const char *surface = (const char *)&cache->surfaces[left ? __builtin_ctzll(left) : 0];
        gait_prefetch_bytes(surface, sizeof(gait_surface));
        gait_prefetch_bytes(surface + sizeof(gait_surface) - 1, 1);
    }
}

static inline void gait_note_used_surfaces(gait_character *character, uint64_t used)
{
    __atomic_store_n(&character->cache.used, used, __ATOMIC_RELAXED);
}

/* Each character gets its state two moves before its own, and its surfaces one move before. */
static inline void gait_prefetch_characters_after(const gait_character *character)
{
    const gait_collider *colliders = character->world->colliders.items;
    const gait_collider *next = &colliders[colliders[character->id.slot].newer];
    if (!next->character) return;
    gait_prefetch_surfaces(next->character);
    next = &colliders[next->newer];
    if (!next->character) return;
    gait_prefetch_state(next->character);
    gait_prefetch_bytes(&colliders[next->newer], sizeof *next);
}

#endif
