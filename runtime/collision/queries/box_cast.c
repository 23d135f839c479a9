/* The nearest collider in the way of a moving box. */
#include "collision/queries/box_cast.h"

#include "collision/mesh/search/box_sweep.h"
#include "collision/queries/filter.h"
#include "collision/queries/seams.h"
#include "collision/shapes/box.h"
#include "collision/shapes/validate.h"
#include "collision/world/collider.h"

typedef struct {
    const gait_collider *collider;
    uint32_t triangle;
    gait_box_stop stop;
    bool has_piece; /* or else a point, both in the box's frame */
    gait_polytope piece;
    gait_vec3 point;
} box_hit;

typedef struct {
    gait_box_cast cast;
    gait_probe probe;
    const gait_collider *collider; /* being searched */
    box_hit best;                  /* none yet if it has no collider */
    double first_slip;             /* how far it had gone when it first cut a corner */
} box_search;

static bool beats_best(const box_search *s, gait_box_stop stop, uint32_t triangle)
{
    const box_hit *best = &s->best;
    if (stop.outcome < GAIT_BOX_STOPS) return false;
    if (!best->collider) return true;
    if (stop.distance != best->stop.distance) return stop.distance < best->stop.distance;
    if (stop.outcome != best->stop.outcome) return stop.outcome == GAIT_BOX_INSIDE;
    if (s->collider != best->collider) return s->collider->order < best->collider->order;
    return triangle < best->triangle;
}

static void offer_point(box_search *s, gait_box_stop stop, gait_vec3 point)
{
    if (!beats_best(s, stop, 0)) return;
    s->best = (box_hit){s->collider, 0, stop, .point = point};
    s->probe.distance = stop.distance;
}

static void try_piece(box_search *s, const gait_polytope *piece, uint32_t triangle)
{
    gait_separation planes;
    gait_separate(s->cast.sweep.half_extents, piece, &planes);
    gait_box_stop stop = gait_box_sweep_planes(&s->cast.sweep, &planes);
    if (stop.outcome == GAIT_BOX_STOPS && beats_best(s, stop, triangle))
        stop = gait_smooth_seams(&s->cast, piece, &planes, stop);
    if (stop.outcome == GAIT_BOX_SLIPS) s->first_slip = gait_min(s->first_slip, stop.distance);
    if (!beats_best(s, stop, triangle)) return;
    s->best = (box_hit){s->collider, triangle, stop, .has_piece = true, .piece = *piece};
    s->probe.distance = stop.distance;
}

static double try_triangle(void *user, uint32_t triangle, const gait_vec3 corners[3])
{
    box_search *s = user;
    gait_polytope piece = {.is_box = false};
    for (int i = 0; i < 3; i++) {
        gait_vec3 corner = gait_collider_to_world(s->collider, corners[i]);
        piece.corners[i] = gait_box_cast_to_local(&s->cast, corner);
    }
    try_piece(s, &piece, triangle);
    return s->probe.distance;
}

/* Holds the box and all of its skin. */
static gait_vec3 outer_half_extents(const gait_box_sweep *sweep)
{
    double margin = sweep->skin + sweep->touch;
    return v3_add(sweep->half_extents, v3(margin, margin, margin));
}

static void try_mesh(box_search *s)
{
    const gait_box_cast *cast = &s->cast;
    const gait_collider *collider = s->collider;
    if (gait_collider_holds(cast->world, collider, cast->center)) {
        offer_point(s, (gait_box_stop){GAIT_BOX_INSIDE, 0.0, v3_negate(cast->sweep.direction)},
                    GAIT_ZERO);
        return;
    }
    gait_vec3 half = outer_half_extents(&cast->sweep);
    gait_moving_box box = {gait_collider_to_local(collider, cast->center),
                           {{half.x, 0.0, 0.0}, {0.0, half.y, 0.0}, {0.0, 0.0, half.z}},
                           gait_collider_direction_to_local(
                               collider, gait_box_cast_turn(cast, cast->sweep.direction))};
    for (int i = 0; i < 3; i++) {
        box.half_axes[i] =
            gait_collider_direction_to_local(collider, gait_box_cast_turn(cast, box.half_axes[i]));
    }
    GAIT_PICK_KERNEL(cast->world->vectors, gait_mesh_sweep_box)
    (collider->mesh, &box, s->probe.distance, try_triangle, s);
}

static void try_box(box_search *s)
{
    gait_polytope piece = {.is_box = true, .box = gait_collider_box(s->collider)};
    piece.box.center = gait_box_cast_to_local(&s->cast, piece.box.center);
    if (s->cast.turned) {
        piece.box.rotation =
            gait_quat_multiply(gait_quat_inverse(s->cast.rotation), piece.box.rotation);
    }
    try_piece(s, &piece, 0);
}

static void try_capsule(box_search *s)
{
    gait_capsule capsule = gait_collider_capsule(s->collider);
    capsule.a = gait_box_cast_to_local(&s->cast, capsule.a);
    capsule.b = gait_box_cast_to_local(&s->cast, capsule.b);
    gait_vec3 point = GAIT_ZERO;
    gait_box_stop stop = gait_box_sweep_capsule(&s->cast.sweep, &capsule, &point);
    offer_point(s, stop, point);
}

static bool try_collider(void *user, uint32_t slot)
{
    box_search *s = user;
    s->collider = &s->cast.world->colliders.items[slot];
    if (!gait_filter_accepts(s->cast.filter, s->collider)) return true;
    switch (s->collider->kind) {
    case GAIT_SHAPE_MESH: try_mesh(s); break;
    case GAIT_SHAPE_BOX: try_box(s); break;
    case GAIT_SHAPE_SPHERE:
    case GAIT_SHAPE_CAPSULE: try_capsule(s); break;
    }
    return true;
}

static void search(box_search *s)
{
    const gait_box_cast *cast = &s->cast;
    gait_vec3 half = outer_half_extents(&cast->sweep);
    if (cast->turned) half = gait_box_spread(half, cast->rotation);
    s->probe =
        gait_probe_cast(gait_bounds_about(cast->center, half),
                        gait_box_cast_turn(cast, cast->sweep.direction), cast->sweep.distance);
    s->best.collider = NULL;
    s->first_slip = HUGE_VAL;
    gait_world_search(cast->world, &s->probe, cast->filter, try_collider, s);
}

/* At a seam, one piece's rim may stop the box when it is already within the skin of the face. This
 * takes it back to where it met that skin. */
static void back_out_of_skin(const gait_box_sweep *sweep, box_hit *hit)
{
    if (!hit->has_piece || hit->stop.distance == 0.0) return;
    double gap = gait_gap_along(sweep->half_extents, &hit->piece, hit->stop.normal);
    double closing = -v3_dot(hit->stop.normal, sweep->direction);
    if (closing > 0.0)
        hit->stop.distance = gait_clamp((gap - sweep->skin) / closing, 0.0, hit->stop.distance);
}

static gait_vec3 contact_point(const gait_box_sweep *sweep, const box_hit *hit)
{
    if (!hit->has_piece) return hit->point;
    bool inside = hit->stop.outcome == GAIT_BOX_INSIDE;
    return gait_polytope_contact(&hit->piece, v3_scale(sweep->direction, hit->stop.distance),
                                 inside ? sweep->half_extents : outer_half_extents(sweep),
                                 inside ? GAIT_ZERO : hit->stop.normal);
}

bool gait_world_box_cast(const gait_world *world, gait_box box, gait_vec3 direction,
                         double distance, double skin, const gait_filter *filter, gait_hit *hit)
{
    if (!gait_is_position(box.center) || !gait_are_sizes(box.half_extents) ||
        !gait_normalize_rotation(&box.rotation) || !gait_is_size(skin) || !(distance >= 0.0) ||
        !gait_normalize_direction(&direction)) {
        return false;
    }
    bool turned = !gait_quat_equal(box.rotation, GAIT_NO_ROTATION);
    if (turned) direction = gait_quat_rotate(gait_quat_inverse(box.rotation), direction);
    box_search s;
    s.cast = (gait_box_cast){world,
                             filter,
                             box.center,
                             box.rotation,
                             turned,
                             gait_box_sweep_make(box.half_extents, direction,
                                                 gait_min(distance, GAIT_LONGEST_SWEEP), skin)};
    search(&s);
    if (s.best.collider && s.first_slip < s.best.stop.distance) {
        /* The box cut a corner on the way, which is allowed only if it then ends clear of that
         * corner. It was stopped short, so it might not: search again with no corners cut. */
        s.cast.sweep.slip = s.cast.sweep.touch;
        search(&s);
    }
    if (!s.best.collider) return false;
    gait_vec3 point = gait_box_cast_turn(&s.cast, contact_point(&s.cast.sweep, &s.best));
    back_out_of_skin(&s.cast.sweep, &s.best);
    /* Adding zero turns -0 into 0. */
    *hit = (gait_hit){v3_add(box.center, point),
                      v3_add(gait_box_cast_turn(&s.cast, s.best.stop.normal), GAIT_ZERO),
                      s.best.stop.distance + 0.0,
                      s.best.collider->id,
                      s.best.triangle,
                      s.best.stop.outcome == GAIT_BOX_INSIDE};
    return true;
}

static bool is_wanted(void *wanted, gait_collider_id id)
{
    return gait_collider_equal(*(gait_collider_id *)wanted, id);
}

bool gait_collider_sweep_box(const gait_world *world, const gait_collider *collider, gait_box box,
                             gait_vec3 direction, double limit, gait_impact *impact)
{
    gait_collider_id wanted = collider->id;
    gait_filter only = {
        .triggers = true, .ghosts = collider->ghost, .accept = is_wanted, .user = &wanted};
    gait_hit hit;
    if (!gait_world_box_cast(world, box, direction, limit, 0.0, &only, &hit)) return false;
    *impact = (gait_impact){hit.distance, hit.point, hit.normal, hit.triangle};
    return true;
}
