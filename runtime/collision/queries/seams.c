#include "collision/queries/seams.h"

#include "collision/queries/filter.h"
#include "collision/queries/gather.h"
#include "collision/shapes/box.h"

enum { MOST_NEIGHBOURS = 16 };

typedef struct {
    gait_gap plane;     /* with the piece's own gap, at the start of the sweep */
    double gap_at_stop; /* the neighbour's gap where the box stopped */
    bool covers;        /* the box stopped squarely over the neighbour */
} neighbour_plane;

typedef struct {
    const gait_box_cast *cast;
    const gait_polytope *piece;
    gait_vec3 offset; /* of the box where it stopped */
    double reach;     /* within which a face is a neighbour */
    gait_bounds bounds;
    int count;
    neighbour_plane neighbours[MOST_NEIGHBOURS]; /* best first */
} seam_search;

/* Whether the box would meet the face that has this plane, going straight along its normal, at
 * least `inset` from the face's rim. */
static bool is_over(const gait_separation *planes, gait_vec3 offset, gait_gap face, double inset)
{
    gait_vec3 landed = v3_along(offset, face.normal, -face.gap);
    for (int i = 0; i < planes->count; i++) {
        const gait_gap *rim = &planes->gaps[i];
        if (v3_dot(rim->normal, face.normal) > GAIT_SAME_NORMAL) continue;
        if (rim->gap + v3_dot(rim->normal, landed) > -inset) return false;
    }
    return true;
}

/* A total order, so that the result does not depend on which neighbour is found first. */
static bool is_better(const neighbour_plane *a, const neighbour_plane *b)
{
    if (a->covers != b->covers) return a->covers;
    if (a->gap_at_stop != b->gap_at_stop) return a->gap_at_stop < b->gap_at_stop;
    gait_vec3 m = a->plane.normal, n = b->plane.normal;
    if (m.y != n.y) return m.y > n.y;
    return m.x != n.x ? m.x > n.x : m.z > n.z;
}

static void keep(seam_search *s, neighbour_plane offered)
{
    for (int i = 0; i < MOST_NEIGHBOURS; i++) {
        if (i == s->count) {
            s->neighbours[s->count++] = offered;
            return;
        }
        if (!is_better(&offered, &s->neighbours[i])) continue;
        neighbour_plane worse = s->neighbours[i];
        s->neighbours[i] = offered;
        offered = worse;
    }
}

static bool try_neighbour(void *user, const gait_piece *found)
{
    if (found->kind != GAIT_PIECE_TRIANGLE) return true;
    seam_search *s = user;
    const gait_box_sweep *sweep = &s->cast->sweep;
    gait_polytope neighbour = {.is_box = false};
    for (int i = 0; i < 3; i++)
        neighbour.corners[i] = gait_box_cast_to_local(s->cast, found->corners[i]);
    gait_vec3 normal = v3_normalized(gait_triangle_normal(neighbour.corners));
    if (v3_equal(normal, GAIT_ZERO)) return true;
    if (v3_dot(normal, v3_sub(s->offset, neighbour.corners[0])) < 0.0) normal = v3_negate(normal);

    double moved = v3_dot(normal, s->offset);
    gait_gap face = {normal, gait_gap_along(sweep->half_extents, &neighbour, normal) + moved};
    gait_gap own = {normal, gait_gap_along(sweep->half_extents, s->piece, normal)};
    bool flush = fabs(own.gap + moved - face.gap) <= sweep->skin / 4.0 + sweep->touch;
    if (!flush || own.gap + moved < -sweep->touch) return true;

    gait_separation planes;
    gait_separate(sweep->half_extents, &neighbour, &planes);
    if (gait_widest_gap(&planes, s->offset).gap > s->reach) return true;
    keep(s, (neighbour_plane){own, face.gap, is_over(&planes, s->offset, face, -sweep->touch)});
    return true;
}

static bool try_collider(void *user, uint32_t slot)
{
    seam_search *s = user;
    const gait_world *world = s->cast->world;
    const gait_collider *collider = &world->colliders.items[slot];
    return !gait_filter_accepts(s->cast->filter, collider) ||
           gait_collider_pieces(world, collider, s->bounds, try_neighbour, s);
}

static void find_neighbours(seam_search *s)
{
    const gait_box_cast *cast = s->cast;
    gait_vec3 half = v3_add(cast->sweep.half_extents, v3(s->reach, s->reach, s->reach));
    s->bounds = gait_bounds_about(v3_add(cast->center, gait_box_cast_turn(cast, s->offset)),
                                  gait_box_spread(half, cast->rotation));
    gait_probe probe = gait_probe_still(s->bounds);
    gait_world_search(cast->world, &probe, cast->filter, try_collider, s);
}

gait_box_stop gait_smooth_seams(const gait_box_cast *cast, const gait_polytope *piece,
                                gait_separation *planes, gait_box_stop stop)
{
    const gait_box_sweep *sweep = &cast->sweep;
    gait_vec3 offset = v3_scale(sweep->direction, stop.distance);
    /* A corner's skin sticks out by the root of three at most. A steep face that rises from a
     * piece's rim is met some skins sooner. */
    double reach = 2.0 * (sweep->skin + sweep->touch);
    if (gait_is_face_normal(planes, stop.normal) &&
        is_over(planes, offset, gait_widest_gap(planes, offset), 8.0 * reach)) {
        return stop;
    }

    seam_search s = {.cast = cast, .piece = piece, .offset = offset, .reach = reach};
    find_neighbours(&s);
    if (s.count == 0) return stop;
    for (int i = 0; i < s.count; i++) planes->gaps[planes->count++] = s.neighbours[i].plane;
    gait_box_stop smooth = gait_box_sweep_planes(sweep, planes);
    const neighbour_plane *nearest = &s.neighbours[0];
    if (nearest->covers && v3_dot(nearest->plane.normal, sweep->direction) < 0.0) {
        gait_vec3 later = v3_scale(sweep->direction, smooth.distance);
        double gap = nearest->plane.gap + v3_dot(nearest->plane.normal, later);
        if (gap >= -sweep->touch) smooth.normal = nearest->plane.normal;
    }
    return smooth;
}
