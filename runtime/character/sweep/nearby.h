/* The surfaces that one call may meet: from the cache where they fit, else gathered onto the stack,
 * else taken from the world again for each question. They come in any order, with others among
 * them, so a visitor must reach the same answer regardless. */
#ifndef GAIT_CHARACTER_SWEEP_NEARBY_H
#define GAIT_CHARACTER_SWEEP_NEARBY_H

#include "character/character.h"

enum { GAIT_SPILL_SIZE = 256, GAIT_MAX_PROXIES = 3 };

/* A crushed character is left inside something, and would snag on the seams between its triangles.
 * A proxy plane stands in for them: it just touches the capsule, and lets it go no deeper. */
typedef struct {
    gait_vec3 point, normal; /* of the face that it is inside */
    gait_surface plane;
} gait_proxy_plane;

/* What to leave out, beyond the character's filter. */
typedef struct {
    uint32_t slot;   /* one collider, or 0 */
    bool riders;     /* the characters that stand on it */
    bool characters; /* all of them */
    uint8_t proxy_count;
} gait_omissions;

typedef struct {
    gait_character *character;
    gait_vec3 heading; /* the move's displacement, to fill the cache ahead of it */
    gait_bounds focus; /* `cached` and `spill` have all that meets this */
    uint64_t cached;   /* a bit for each of the cache's surfaces that counts */
    uint32_t spilled;
    bool streaming;      /* there was too much to keep */
    bool has_characters; /* some may be in focus */
    gait_omissions omit;
    gait_proxy_plane proxies[GAIT_MAX_PROXIES];
    gait_surface spill[GAIT_SPILL_SIZE + GAIT_MAX_PROXIES];
} gait_nearby;

/* The surface lasts only for the call. */
typedef void (*gait_surface_visitor)(void *user, const gait_surface *surface);

static inline gait_cache *gait_nearby_cache(const gait_nearby *nearby)
{
    return &nearby->character->cache;
}

/* Makes the next move look for an overlap to get out of. */
static inline void gait_nearby_note_overlap(const gait_nearby *nearby)
{
    nearby->character->may_overlap = true;
}

/* Call this after changing `omit`. */
static inline void gait_nearby_forget(gait_nearby *nearby)
{
    nearby->focus = (gait_bounds){{1.0, 1.0, 1.0}, {-1.0, -1.0, -1.0}};
}

/* Drops the cache and sets `may_overlap`, if the world has changed round it. */
void gait_nearby_check_changes(gait_character *character);

static inline void gait_nearby_begin(gait_nearby *nearby, gait_character *character)
{
    if (character->world->changes.latest != character->cache.seen)
        gait_nearby_check_changes(character);
    nearby->character = character;
    nearby->heading = GAIT_ZERO;
    nearby->cached = nearby->spilled = 0;
    nearby->streaming = nearby->has_characters = false;
    nearby->omit = (gait_omissions){0};
    gait_nearby_forget(nearby);
}

/* Call this after setting `focus`. */
void gait_nearby_refocus(gait_nearby *nearby);

void gait_nearby_stream(gait_nearby *nearby, const gait_local_capsule *capsule,
                        gait_vec3 displacement, gait_surface_visitor visit, void *user);

static inline void gait_nearby_cover(gait_nearby *nearby, const gait_bounds *bounds)
{
    if (gait_bounds_contain(nearby->focus, *bounds)) return;
    nearby->focus = gait_bounds_grown(*bounds, nearby->character->state.radius / 8.0);
    gait_nearby_refocus(nearby);
}

/* Visits at least every surface that the capsule touches along `displacement`. A visitor may not
 * ask `nearby` for more. */
GAIT_INLINE void gait_nearby_visit(gait_nearby *nearby, const gait_local_capsule *capsule,
                                   gait_vec3 displacement, gait_surface_visitor visit, void *user)
{
    gait_bounds bounds = gait_swept_bounds(capsule, displacement);
    gait_nearby_cover(nearby, &bounds);
    if (nearby->streaming) {
        gait_nearby_stream(nearby, capsule, displacement, visit, user);
        return;
    }
    gait_cache *cache = gait_nearby_cache(nearby);
    uint64_t found = GAIT_PICK_KERNEL(nearby->character->world->vectors, gait_cache_cull)(
        cache, nearby->cached, capsule, displacement);
    cache->recently_used |= found;
    for (; found; found &= found - 1) visit(user, &cache->surfaces[__builtin_ctzll(found)]);
    for (uint32_t i = 0; i < nearby->spilled; i++) visit(user, &nearby->spill[i]);
}

/* Breaks a tie: the older collider, then the earlier triangle. */
static inline bool gait_nearby_precedes(const gait_nearby *nearby, const gait_surface *a,
                                        const gait_surface *b)
{
    if (a->slot == b->slot) return a->index < b->index;
    const gait_collider *colliders = nearby->character->world->colliders.items;
    return colliders[a->slot].order < colliders[b->slot].order;
}

#endif
