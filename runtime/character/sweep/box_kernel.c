/* Sweeping a box. Against a triangle or another box it needs no iteration: the gap along each of
 * their separating planes changes at a steady rate. */
#include "character/sweep/approach.h"

/* With what it would otherwise work out for every surface. */
typedef struct {
    gait_sweep_search search; /* first, so that a visitor can be given either */
    gait_vec3 center, half_extents;
    gait_bounds swept;
} box_search;

/* A box that grazes one triangle may be a little deeper in the next, and would catch on the rim
 * between them or stand on it:
 *
 *       |  box  | ->
 *     ==+=======+=,--------      the rim is hit, though the box is barely below the next face
 *
 * So a plane that the box is barely behind, and closes on more slowly, takes the rim's place. That
 * is the face itself, or ground for a steep rim, or a steep plane for a level one. False if the box
 * only slides along that plane. */
static bool look_past_rim(const gait_sweep_search *s, const gait_separation *planes, double t,
                          gait_gap *hit)
{
    const gait_limits *limits = s->limits;
    bool is_ground = hit->normal.y >= limits->min_up;
    double on_rim = -v3_dot(hit->normal, s->displacement);
    for (int i = 0; i < planes->count; i++) {
        gait_gap plane = planes->gaps[i];
        double closing = -v3_dot(plane.normal, s->displacement);
        if (closing >= on_rim || plane.gap - closing * t < -2.0 * limits->graze) continue;
        if (i >= planes->faces && (plane.normal.y >= limits->min_up) == is_ground) continue;
        *hit = plane;
        return closing > GAIT_SLACK * limits->contact;
    }
    return true;
}

static inline gait_gap widest_of(const gait_separation *planes)
{
    const gait_gap *widest = planes->gaps;
    for (int i = 1; i < planes->count; i++)
        widest = planes->gaps[i].gap > widest->gap ? &planes->gaps[i] : widest;
    return *widest;
}

/* The box's passage through a surface's separating planes. It is in the surface while it is behind
 * them all, from `enter` to `leave`. */
typedef struct {
    double enter, leave; /* by more than the limit */
    double touch;        /* when the last gap closes */
    gait_gap last;       /* the last plane that it gets behind, which is the one that it hits */
} passage;

/* False if it is never behind them all by more than `limit`. */
static inline bool pass_through(const gait_sweep_search *s, const gait_separation *planes,
                                double limit, passage *found)
{
    for (int i = 0; i < planes->count; i++) {
        double gap = planes->gaps[i].gap,
               closing = -v3_dot(planes->gaps[i].normal, s->displacement);
        if (gap < limit) {
            if (gap - closing > limit)
                found->leave = gait_min(found->leave, (gap - limit) / closing);
            continue;
        }
        if (gap - closing >= limit) return false;
        if (gap > s->limits->arrived) found->touch = gait_max(found->touch, gap / closing);
        if (gap - limit > found->enter * closing) {
            found->enter = (gap - limit) / closing;
            found->last = planes->gaps[i];
        }
    }
    return found->enter < found->leave;
}

static void meet_planes(gait_sweep_search *s, const gait_surface *surface)
{
    /* Planes that the box stays well behind are left out, unless it is that deep in them all. */
    double deep = s->limits->deep;
    gait_separation planes;
    gait_box_separate_near(surface, &s->shape, (gait_plane_sieve){s->displacement, 2.0 * deep},
                           &planes);
    gait_gap widest = widest_of(&planes);
    if (widest.gap < -deep) {
        gait_box_separate(surface, &s->shape, &planes);
        widest = widest_of(&planes);
    }
    gait_aim_cull_plane(s, widest.normal);
    if (widest.gap < -deep) {
        if (gait_box_is_pierced(surface, &s->shape)) return;
        if (s->rule == GAIT_AXIS_ONLY) {
            gait_approach_any(s, surface);
            return;
        }
    }

    passage way = {.leave = 1.0, .last = widest};
    if (!pass_through(s, &planes, gait_entry_limit(s, widest.gap), &way)) return;
    double t = way.touch;
    if (s->found && t > s->best->t) return;
    if (!gait_is_face_normal(&planes, way.last.normal) && !look_past_rim(s, &planes, t, &way.last))
        return;
    gait_closest closest = {GAIT_NO_POINT, way.last.normal, t > 0.0 ? 0.0 : widest.gap,
                            .on_face = gait_is_face_normal(&planes, way.last.normal)};
    gait_keep_if_first(s, surface, t, &closest);
}

/* False if one side of the surface's bounds keeps the box clear for as far as it matters. */
GAIT_INLINE bool may_meet_bounds(const box_search *box, gait_bounds other)
{
    const gait_sweep_search *s = &box->search;
    gait_vec3 beyond = v3_sub(box->swept.min, other.max);
    gait_vec3 gaps = v3_max(beyond, v3_sub(other.min, box->swept.max));
    double widest = gait_max(gait_max(gaps.x, gaps.y), gaps.z);
    if (widest >= -s->limits->graze / 2.0) {
        gait_vec3 axis = widest == gaps.x ? v3(1, 0, 0) : widest == gaps.y ? GAIT_UP : v3(0, 0, 1);
        gait_aim_cull_plane(s, v3_dot(axis, beyond) == widest ? axis : v3_negate(axis));
        return false;
    }

    /* On the way down, most lie lower than the ground that has been found. */
    double down = gait_min(s->displacement.y, 0.0);
    return !s->found || beyond.y - down + down * s->best->t <= s->limits->contact;
}

/* As for a capsule, a triangle's own plane settles most. False if it does not. */
GAIT_INLINE bool settle_by_plane(box_search *box, const gait_surface *triangle)
{
    gait_sweep_search *s = &box->search;
    const gait_limits *limits = s->limits;
    gait_vec3 half = box->half_extents, normal = triangle->normal;
    gait_vec3 offset = v3_sub(box->center, triangle->origin);
    if (v3_dot(normal, offset) < 0.0) normal = v3_negate(normal);
    double gap = v3_dot(normal, offset) - v3_dot(v3_abs(normal), half);
    double closing = -v3_dot(normal, s->displacement);
    if (gap < -limits->graze) return gait_is_behind_last_hit(s, triangle);
    if (gap - closing >= -limits->graze) {
        gait_cull_by_own_plane(s, normal);
        return true;
    }
    double t = gap > limits->arrived ? gap / closing : 0.0;
    if (s->found && t > s->best->t) return true;

    /* If a point that is a graze inside the box goes through the triangle, that is a hit. */
    gait_vec3 core = v3_sub(half, v3(limits->graze, limits->graze, limits->graze));
    gait_vec3 point = v3_add(offset, gait_box_nearest_part(core, normal));
    double through = v3_dot(normal, point) / closing;
    if (through < 1.0 &&
        !gait_triangle_outside(triangle, v3_along(point, s->displacement, through))) {
        point = v3_on_plane(v3_along(point, s->displacement, t), normal);
        gait_closest closest = {v3_add(triangle->origin, point), normal, t > 0.0 ? 0.0 : gap,
                                .on_face = true};
        if (gap - closing < gait_entry_limit(s, gap)) gait_keep_if_first(s, triangle, t, &closest);
        return true;
    }

    /* Any other hit would lose a tie with such a hit on a floor. */
    const gait_closest *best = &s->best->closest;
    return s->found && t == s->best->t && gait_is_floor(s, best) && gait_has_point(best);
}

static void test_surface(void *user, const gait_surface *surface)
{
    box_search *box = user;
    if (!gait_is_polytope(surface)) {
        gait_approach_any(&box->search, surface);
    } else if (surface->round) {
        if (may_meet_bounds(box, gait_bounds_of_any_surface(surface)))
            meet_planes(&box->search, surface);
    } else if (!settle_by_plane(box, surface) &&
               may_meet_bounds(box, gait_surface_bounds(surface))) {
        meet_planes(&box->search, surface);
    }
}

GAIT_INLINE box_search start_box_search(gait_sweep_search search)
{
    return (box_search){search, gait_local_box_center(&search.shape),
                        gait_local_box_half_extents(&search.shape),
                        gait_swept_bounds(&search.shape, search.displacement)};
}

static void find_point(const gait_sweep_search *s)
{
    gait_surface_hit *hit = s->best;
    gait_local_shape moved = s->shape;
    moved.center = v3_along(moved.center, s->displacement, hit->t);
    hit->closest.point =
        gait_box_contact(&hit->surface, &moved, s->limits->arrived, hit->closest.normal);
}

bool GAIT_KERNEL(gait_sweep_box)(gait_nearby *nearby, const gait_limits *limits,
                                 const gait_local_shape *box, const gait_vec3 *displacement,
                                 gait_overlap_rule rule, gait_surface_hit *hit)
{
    gait_cull_result cached = gait_cull_for_sweep(nearby, box, *displacement, true);
    if (!cached.entered && gait_nearby_is_all_cached(nearby)) return false;

    box_search s =
        start_box_search(gait_start_search(nearby, limits, box, *displacement, rule, hit));
    gait_search_surfaces(&s.search, cached, test_surface, true);
    if (s.search.found && !gait_has_point(&hit->closest)) find_point(&s.search);
    return s.search.found;
}

bool GAIT_KERNEL(gait_box_hits)(gait_nearby *nearby, const gait_limits *limits,
                                const gait_local_shape *box, gait_vec3 displacement,
                                const gait_surface *surface)
{
    gait_surface_hit hit;
    box_search s = start_box_search(
        gait_start_search(nearby, limits, box, displacement, GAIT_NO_DEEPER, &hit));
    test_surface(&s, surface);
    return s.search.found;
}
