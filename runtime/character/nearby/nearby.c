#include "character/nearby/nearby.h"

#include "character/prefetch.h"
#include "character/tolerances.h"
#include "collision/world/collider.h"

/* The cache reaches this many moves ahead, but no more than so many radii. */
static const double MOVES_AHEAD = 18.0, RADII_AHEAD = 6.0;

/* In radii: its margin on all sides, and the more that it has above, for a jump, and below. */
static const double MARGIN = 0.5, ABOVE = 2.25, BELOW = 1.25;

/* Where too much is near, all of those are halved, and then halved again. */
enum { MAX_HALVINGS = 3 };

/* ---- The cache ---- */

/* It is likely to go on sliding along any wall that it last touched. */
static gait_vec3 way_ahead(const gait_nearby *nearby)
{
    const gait_move_report *report = &nearby->character->report;
    gait_vec3 heading = gait_level_part(nearby->heading);
    for (unsigned i = 0; i < report->contact_count; i++) {
        gait_vec3 normal = gait_character_to_local(nearby->character, report->contacts[i].normal);
        if (!report->contacts[i].below && v3_dot(heading, normal) < 0.0)
            heading = v3_on_plane(heading, normal);
    }
    gait_vec3 ahead = v3_scale(gait_level_part(heading), MOVES_AHEAD);
    double length = v3_length(ahead), most = RADII_AHEAD * nearby->character->state.radius;
    return length > most ? v3_scale(ahead, most / length) : ahead;
}

static gait_bounds with_margin(gait_bounds bounds, gait_vec3 ahead, double radius, double scale)
{
    bounds.min = v3_along(bounds.min, v3_min(ahead, GAIT_ZERO), scale);
    bounds.max = v3_along(bounds.max, v3_max(ahead, GAIT_ZERO), scale);
    bounds.max.y += ABOVE * radius * scale;
    bounds.min.y -= BELOW * radius * scale;
    return gait_bounds_grown(bounds, MARGIN * radius * scale);
}

/* For a cache whose surfaces have just been gathered. */
static void start_culling(gait_nearby *nearby, gait_vec3 ahead)
{
    const gait_character *character = nearby->character;
    const gait_character_state *state = &character->state;
    gait_cache *cache = gait_nearby_cache(nearby);
    gait_vec3 size = v3_sub(cache->bounds.max, cache->bounds.min);
    cache->rounding = (float)((size.x + size.y + size.z) * 2e-6);
    gait_limits limits = gait_limits_of(character);
    cache->touching = (float)(2.0 * limits.arrived);
    cache->grazing = (float)(GAIT_SURELY_GRAZED * limits.graze);
    cache->last_hit[0] = cache->last_hit[1] = GAIT_CACHE_SIZE;
    nearby->used = 0;

    /* This need only be roughly where the character is, and where it is going first. */
    gait_local_shape axis = {gait_bounds_center(nearby->focus),
                             .length = gait_max(state->height - 2.0 * state->radius, 0.0)};
    axis.center.y = nearby->focus.min.y + 1.25 * state->radius;
    gait_vec3 way = v3_scale(ahead, 0.375);
    GAIT_PICK_KERNEL(character->world->vectors, gait_cache_choose_planes)(cache, &axis, &way);
}

/* False if what is in focus would not fit even with little margin. */
__attribute__((noinline)) static bool fill_cache(gait_nearby *nearby)
{
    const gait_character *character = nearby->character;
    gait_cache *cache = gait_nearby_cache(nearby);

    /* About as many will be written, once the search has found them. */
    gait_prefetch_bytes(cache->surfaces, cache->count * sizeof(gait_surface));
    gait_vec3 ahead = way_ahead(nearby);
    cache->filled = false;
    for (; cache->halvings < MAX_HALVINGS; cache->halvings++) {
        double scale = 1.0 / (double)(1u << cache->halvings);
        cache->bounds = with_margin(nearby->focus, ahead, character->state.radius, scale);
        gait_surface_list list = {cache->surfaces, 0, GAIT_CACHE_SIZE};
        if (!gait_list_obstacles(character, &cache->bounds, &list)) continue;
        cache->count = (uint8_t)list.count;
        cache->filled = true;
        start_culling(nearby, ahead);
        if (cache->halvings > 0 && cache->count < GAIT_CACHE_SIZE / 2) cache->halvings--;
        break;
    }
    return cache->filled;
}

void gait_nearby_check_changes(gait_character *character)
{
    gait_cache *cache = &character->cache;
    const gait_changes *changes = &character->world->changes;
    gait_bounds own = gait_collider_bounds(gait_world_find(character->world, character->id));
    gait_bounds kept = gait_bounds_in_world(character, &cache->bounds);
    if (!cache->filled || !gait_bounds_contain(kept, own) ||
        gait_changed_near(changes, &kept, cache->seen)) {
        /* What has just changed is likely to again, so a wide margin would be wasted. */
        if (cache->filled && cache->halvings < MAX_HALVINGS - 1) cache->halvings = MAX_HALVINGS - 1;
        cache->filled = false;
        character->may_overlap = true;
    }
    cache->seen = changes->latest;
}

/* ---- The focus ---- */

static bool meets_characters(const gait_nearby *nearby)
{
    return nearby->character->state.solid && !nearby->omit.characters;
}

static void apply_omissions(gait_nearby *nearby)
{
    const gait_character *character = nearby->character;
    const gait_omissions *omit = &nearby->omit;
    for (unsigned i = 0; nearby->cached >> i; i++) {
        if (gait_is_omitted(character, omit, &character->cache.surfaces[i]))
            nearby->cached &= ~(UINT64_C(1) << i);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < nearby->spilled; i++) {
        if (!gait_is_omitted(character, omit, &nearby->spill[i]))
            nearby->spill[kept++] = nearby->spill[i];
    }
    for (unsigned i = 0; i < omit->proxy_count; i++) nearby->spill[kept++] = omit->proxies[i].plane;
    nearby->spilled = kept;
}

void gait_nearby_refocus(gait_nearby *nearby)
{
    const gait_character *character = nearby->character;
    gait_cache *cache = gait_nearby_cache(nearby);
    gait_surface_list spill = {nearby->spill, 0, GAIT_SPILL_SIZE};
    bool fits = true;
    if ((cache->filled && gait_bounds_contain(cache->bounds, nearby->focus)) ||
        fill_cache(nearby)) {
        nearby->cached = (UINT64_C(1) << cache->count) - 1;
    } else {
        nearby->cached = 0;
        fits = gait_list_obstacles(character, &nearby->focus, &spill);
        if (spill.count < GAIT_CACHE_SIZE / 2) cache->halvings--; /* it is worth trying again */
    }
    uint32_t obstacles = spill.count;
    if (fits && meets_characters(nearby))
        fits = gait_list_characters(character, &nearby->focus, &spill);
    nearby->spilled = spill.count;
    nearby->streaming = !fits;
    nearby->has_characters = !fits || spill.count > obstacles;
    if (nearby->omit.slot || nearby->omit.proxy_count) apply_omissions(nearby);
}

/* ---- Straight from the world ---- */

typedef struct {
    const gait_nearby *nearby;
    gait_surface_visitor visit;
    void *user;
} surface_stream;

static void visit_unless_omitted(void *user, const gait_surface *surface)
{
    const surface_stream *to = user;
    if (!gait_is_omitted(to->nearby->character, &to->nearby->omit, surface))
        to->visit(to->user, surface);
}

void gait_nearby_stream(const gait_nearby *nearby, const gait_local_shape *shape,
                        gait_vec3 displacement, gait_surface_visitor visit, void *user)
{
    const gait_character *character = nearby->character;
    const gait_omissions *omit = &nearby->omit;
    gait_bounds wider =
        gait_bounds_grown(gait_swept_bounds(shape, displacement), character->state.skin);
    gait_visit_surfaces(character, &wider, meets_characters(nearby), visit_unless_omitted,
                        &(surface_stream){nearby, visit, user});
    for (unsigned i = 0; i < omit->proxy_count; i++) visit(user, &omit->proxies[i].plane);
}
