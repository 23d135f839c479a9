/* What the sweeps of a capsule and of a box share: going through the nearby surfaces, and keeping
 * the first hit. It is all inline, so that each shape's sweep is compiled as one function. */
#ifndef GAIT_CHARACTER_SWEEP_SEARCH_H
#define GAIT_CHARACTER_SWEEP_SEARCH_H

#include "character/sweep/sweep.h"

/* How much deeper a shape that already overlaps may go, as a share of the contact tolerance. */
#define GAIT_SLACK 0.0005

/* Marks a box's hit whose point is still to be found. That costs as much as the hit did, and most
 * hits are beaten. */
#define GAIT_NO_POINT ((gait_vec3){HUGE_VAL, 0.0, 0.0})

enum { GAIT_NOT_CACHED = GAIT_CACHE_SIZE };

typedef struct {
    gait_nearby *nearby;
    const gait_limits *limits;
    gait_local_shape shape;
    gait_vec3 displacement;
    gait_overlap_rule rule;
    bool found;
    unsigned cached; /* the place in the cache of the surface in hand, or GAIT_NOT_CACHED */
    gait_surface_hit *best;
    unsigned best_cached;
} gait_sweep_search;

GAIT_INLINE gait_sweep_search gait_start_search(gait_nearby *nearby, const gait_limits *limits,
                                                const gait_local_shape *shape,
                                                gait_vec3 displacement, gait_overlap_rule rule,
                                                gait_surface_hit *hit)
{
    return (gait_sweep_search){nearby,      limits,
                               *shape,      displacement,
                               rule,        .cached = GAIT_NOT_CACHED,
                               .best = hit, .best_cached = GAIT_NOT_CACHED};
}

/* ---- One surface ---- */

GAIT_INLINE bool gait_is_floor(const gait_sweep_search *s, const gait_closest *closest)
{
    return closest->on_face && closest->normal.y >= s->limits->min_up;
}

GAIT_INLINE bool gait_has_point(const gait_closest *closest)
{
    return closest->point.x != GAIT_NO_POINT.x;
}

/* Of two surfaces that are met at once, a floor comes first, so that nothing slides the character
 * off it. The other rules only make the choice the same in whichever order the two are tested. */
GAIT_INLINE bool gait_wins_tie(const gait_sweep_search *s, const gait_surface *surface,
                               const gait_closest *closest)
{
    const gait_surface_hit *best = s->best;
    if (gait_is_floor(s, closest) != gait_is_floor(s, &best->closest))
        return gait_is_floor(s, closest);
    if (gait_has_point(closest) != gait_has_point(&best->closest)) return gait_has_point(closest);

    /* A rim that a box meets along with a face may be only a seam in that face. */
    if (!gait_has_point(closest) && closest->on_face != best->closest.on_face)
        return closest->on_face;
    if (closest->gap != best->closest.gap) return closest->gap < best->closest.gap;
    return gait_nearby_precedes(s->nearby, surface, &best->surface);
}

GAIT_INLINE void gait_keep_if_first(gait_sweep_search *s, const gait_surface *surface, double t,
                                    const gait_closest *closest)
{
    gait_surface_hit *best = s->best;
    if (s->found && t >= best->t && (t > best->t || !gait_wins_tie(s, surface, closest))) return;
    s->found = true;
    best->t = t;
    best->closest = *closest;
    best->surface = *surface;
    s->best_cached = s->cached;
}

GAIT_INLINE void gait_aim_cull_plane(const gait_sweep_search *s, gait_vec3 normal)
{
    if (s->cached != GAIT_NOT_CACHED)
        gait_cache_aim_plane(gait_nearby_cache(s->nearby), s->cached, normal);
}

/* `normal` is the triangle's own, or its opposite. */
GAIT_INLINE void gait_cull_by_own_plane(const gait_sweep_search *s, gait_vec3 normal)
{
    if (s->cached != GAIT_NOT_CACHED)
        gait_cache_set_plane(gait_nearby_cache(s->nearby), s->cached, normal, 0.0);
}

/* The gap below which a surface counts as entered, given the gap at the start. */
static inline double gait_entry_limit(const gait_sweep_search *s, double gap)
{
    const gait_limits *limits = s->limits;
    if (gap < -0.75 * limits->deep) gait_nearby_note_overlap(s->nearby);
    return gait_min(-limits->graze, gap - GAIT_SLACK * limits->contact);
}

/* A shape that slides over a hill or round a pillar passes close to many triangles that all lie
 * behind the face that it is on. That face's normal shows cheaply that they are not hit. */
GAIT_INLINE bool gait_is_behind_last_hit(const gait_sweep_search *s, const gait_surface *triangle)
{
    gait_vec3 normal = s->nearby->last_normal[triangle->normal.y >= s->limits->min_up];
    double gap = v3_dot(normal, v3_sub(s->shape.center, triangle->origin)) +
                 gait_min(normal.y * s->shape.length, 0.0) - gait_end_reach(&s->shape, normal) -
                 gait_surface_reach(triangle, normal);
    double least = gait_min(gap, gap + v3_dot(normal, s->displacement));
    return least > -GAIT_SURELY_GRAZED * s->limits->graze;
}

/* ---- All the surfaces ---- */

/* Brings the sweep into focus, and culls the cached surfaces. */
GAIT_INLINE gait_cull_result gait_cull_for_sweep(gait_nearby *nearby, const gait_local_shape *shape,
                                                 gait_vec3 displacement, bool box)
{
    gait_bounds swept = gait_swept_bounds(shape, displacement);
    gait_nearby_cover(nearby, &swept);
    const gait_cache *cache = gait_nearby_cache(nearby);
    return gait_cache_cull_lanes(cache, nearby->cached, shape, displacement, -cache->grazing, box);
}

/* Gives `test` the cached surfaces that were not culled, and all that are not cached. */
GAIT_INLINE void gait_search_surfaces(gait_sweep_search *s, gait_cull_result cached,
                                      gait_surface_visitor test, bool box)
{
    gait_nearby *nearby = s->nearby;
    if (nearby->streaming) {
        gait_nearby_stream(nearby, &s->shape, s->displacement, test, s);
        return;
    }
    for (uint32_t i = 0; i < nearby->spilled; i++) test(s, &nearby->spill[i]);

    /* What the last sweep like this one hit goes first. If that is hit at once, only what the shape
     * touches can beat it. That is not so for a box, which can hit a face at once that its corner
     * has yet to reach. */
    gait_cache *cache = gait_nearby_cache(nearby);
    uint8_t *last_hit = &cache->last_hit[s->displacement.x == 0.0 && s->displacement.z == 0.0];
    uint64_t left = cached.entered, first = left & UINT64_C(1) << *last_hit;
    if (first) {
        s->cached = *last_hit;
        test(s, &cache->surfaces[s->cached]);
        left ^= first;
        if (!box && s->found && s->best->t == 0.0) left &= cached.touched;
    }
    nearby->used |= first | left;
    for (; left; left &= left - 1) {
        s->cached = (unsigned)__builtin_ctzll(left);
        test(s, &cache->surfaces[s->cached]);
    }
    if (!s->found) return;
    *last_hit = (uint8_t)s->best_cached;
    gait_vec3 normal = s->best->closest.normal;
    nearby->last_normal[normal.y >= s->limits->min_up] = v3(normal.x, normal.y, normal.z);
}

#endif
