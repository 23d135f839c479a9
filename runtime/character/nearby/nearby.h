/* The surfaces that one call may meet. They are kept in the first of three places that has room:
 *
 *     the character's cache   lasts from move to move, and has culling planes
 *     the spill               is on the stack, and also holds other characters, which are never
 * cached the world               is asked again for each question, which is called streaming
 *
 * They come in any order, with others among them, so a visitor must reach the same answer
 * regardless. */
#ifndef GAIT_CHARACTER_NEARBY_NEARBY_H
#define GAIT_CHARACTER_NEARBY_NEARBY_H

#include "character/nearby/gather.h"
#include "character/nearby/omit.h"

enum { GAIT_SPILL_SIZE = 256 };

typedef struct {
    gait_character *character;
    gait_vec3 heading; /* the move's displacement, to fill the cache ahead of it */
    gait_bounds focus; /* `cached` and `spill` have all that meets this */
    uint64_t cached;   /* a mask of the cache's surfaces that count */
    uint64_t used;     /* and of those that this call has measured */
    uint32_t spilled;
    bool streaming;
    bool has_characters; /* some may be in focus */

    /* Of the last wall and the last ground that were hit. They only save work, so any direction of
     * unit length will do. */
    gait_vec3 last_normal[2];

    gait_omissions omit;
    gait_surface spill[GAIT_SPILL_SIZE + GAIT_MAX_PROXIES];
} gait_nearby;

static inline gait_cache *gait_nearby_cache(const gait_nearby *nearby)
{
    return &nearby->character->cache;
}

static inline bool gait_nearby_is_all_cached(const gait_nearby *nearby)
{
    return !nearby->spilled && !nearby->streaming;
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
    gait_vec3 ground = character->ground.normal;
    bool is_unit = fabs(v3_length_squared(ground) - 1.0) < 1e-12;
    nearby->last_normal[0] = GAIT_UP;
    nearby->last_normal[1] = is_unit ? v3(ground.x, ground.y, ground.z) : GAIT_UP;
    nearby->cached = nearby->used = nearby->spilled = 0;
    nearby->streaming = nearby->has_characters = false;
    nearby->omit.slot = nearby->omit.proxy_count = 0;
    nearby->omit.riders = nearby->omit.characters = false;
    gait_nearby_forget(nearby);
}

/* Call this after setting `focus`. */
void gait_nearby_refocus(gait_nearby *nearby);

void gait_nearby_stream(const gait_nearby *nearby, const gait_local_shape *shape,
                        gait_vec3 displacement, gait_surface_visitor visit, void *user);

static inline void gait_nearby_cover(gait_nearby *nearby, const gait_bounds *bounds)
{
    if (gait_bounds_contain(nearby->focus, *bounds)) return;
    nearby->focus = gait_bounds_grown(*bounds, nearby->character->state.radius / 8.0);
    gait_nearby_refocus(nearby);
}

/* Visits at least every surface that the shape touches along `displacement`. A visitor may not
 * ask `nearby` for more. */
GAIT_INLINE void gait_nearby_visit(gait_nearby *nearby, const gait_local_shape *shape,
                                   gait_vec3 displacement, gait_surface_visitor visit, void *user)
{
    gait_bounds bounds = gait_swept_bounds(shape, displacement);
    gait_nearby_cover(nearby, &bounds);
    if (nearby->streaming) {
        gait_nearby_stream(nearby, shape, displacement, visit, user);
        return;
    }
    gait_cache *cache = gait_nearby_cache(nearby);
    uint64_t found = GAIT_PICK_KERNEL(nearby->character->world->vectors,
                                      gait_cache_cull)(cache, nearby->cached, shape, &displacement);
    nearby->used |= found;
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

/* Whether `a` has the higher score, or wins a tie. */
static inline bool gait_nearby_beats(const gait_nearby *nearby, double a_score,
                                     const gait_surface *a, double b_score, const gait_surface *b)
{
    return a_score == b_score ? gait_nearby_precedes(nearby, a, b) : a_score > b_score;
}

#endif
