#include "dynamics/manifolds/manifold.h"
#include "collision/shapes/geometry.h"

/* A face gives several steady points and an edge only one, so an edge must win by this much. */
static const double FACE_BIAS = 0.001;

/* Rounding leaves cracks between brushes, and a capsule that lay along one would be over neither.
 */
static const double CRACK = 1e-4;

static const double TINY = 1e-9;

static void add_point(gait_manifold *manifold, gait_manifold_point found, double margin)
{
    if (!(found.gap <= margin) || manifold->count == GAIT_MANIFOLD_ROOM) return;
    gait_manifold_point *points = manifold->points;
    points[manifold->count++] = found;
    if (found.gap >= points[0].gap) return;
    points[manifold->count - 1] = points[0];
    points[0] = found;
}

/* Swaps the body and the other piece. */
static void flip(gait_manifold *manifold)
{
    for (int i = 0; i < manifold->count; i++) {
        gait_manifold_point *found = &manifold->points[i];
        found->position = v3_along(found->position, found->normal, found->gap);
        found->normal = v3_negate(found->normal);
    }
    manifold->on_face = false;
}

/* Adds the points of the body's nearest side that lie over a face. */
static void lay_on_face(const gait_convex *body, const gait_face *face, double margin,
                        gait_manifold *manifold)
{
    gait_vec3 corners[GAIT_CLIP_ROOM];
    int count;
    double radius = 0.0;
    if (body->kind == GAIT_CONVEX_ROUND) {
        corners[0] = body->round.a;
        corners[1] = body->round.b;
        count = v3_equal(corners[0], corners[1]) ? 1 : 2;
        radius = body->round.radius;
    } else {
        gait_face side = gait_convex_face(body, v3_negate(face->normal));
        for (count = 0; count < side.count; count++) corners[count] = side.corners[count];
    }
    count = gait_face_clip(face, corners, count, radius > 0.0 ? CRACK : 0.0);
    for (int i = 0; i < count; i++) {
        double height = v3_dot(v3_sub(corners[i], face->corners[0]), face->normal);
        gait_vec3 foot = v3_along(corners[i], face->normal, -height);
        add_point(manifold, (gait_manifold_point){foot, face->normal, height - radius}, margin);
    }
    manifold->on_face = true;
}

static gait_manifold_point point_between(gait_vec3 on_body, double body_radius, gait_vec3 on_other,
                                         double other_radius)
{
    gait_vec3 apart = v3_sub(on_body, on_other);
    double distance = v3_length(apart);
    gait_vec3 normal = distance > TINY ? v3_scale(apart, 1.0 / distance) : GAIT_UP;
    return (gait_manifold_point){v3_along(on_other, normal, other_radius), normal,
                                 distance - body_radius - other_radius};
}

static void round_on_round(const gait_capsule *body, const gait_capsule *other, double margin,
                           gait_manifold *manifold)
{
    gait_nearest nearest = gait_nearest_of_segments(body->a, body->b, other->a, other->b);
    add_point(manifold,
              point_between(nearest.on_first, body->radius, nearest.on_second, other->radius),
              margin);
    if (v3_equal(body->a, body->b) || v3_equal(other->a, other->b)) return;

    /* Capsules that lie side by side would see-saw about one point. */
    const gait_vec3 ends[] = {body->a, body->b, gait_nearest_on_segment(other->a, body->a, body->b),
                              gait_nearest_on_segment(other->b, body->a, body->b)};
    for (int i = 0; i < 4; i++) {
        gait_vec3 on_other = gait_nearest_on_segment(ends[i], other->a, other->b);
        add_point(manifold, point_between(ends[i], body->radius, on_other, other->radius), margin);
    }
}

static gait_vec3 nearest_in_box(const gait_convex *convex, gait_vec3 point)
{
    gait_vec3 offset = v3_sub(point, convex->box.center);
    for (int i = 0; i < 3; i++) {
        double along = v3_dot(offset, convex->box.axes[i]), half = convex->box.half[i];
        point = v3_along(point, convex->box.axes[i], gait_clamp(along, -half, half) - along);
    }
    return point;
}

static gait_nearest nearest_to_axis(const gait_capsule *round, const gait_convex *other)
{
    if (other->kind == GAIT_CONVEX_TRIANGLE) {
        return gait_nearest_of_segment_and_triangle(round->a, round->b, other->triangle.corners);
    }
    /* The distance to a box is convex along a line, so its slope can be bisected. */
    gait_vec3 low = round->a, high = round->b;
    for (int i = 0; i < 32 && !v3_equal(low, high); i++) {
        gait_vec3 middle = v3_lerp(low, high, 0.5);
        gait_vec3 away = v3_sub(middle, nearest_in_box(other, middle));
        *(v3_dot(away, v3_sub(high, low)) > 0.0 ? &high : &low) = middle;
    }
    gait_vec3 on_box = nearest_in_box(other, high);
    return (gait_nearest){high, on_box, v3_length_squared(v3_sub(high, on_box))};
}

/* The normal of the face by which an axis that has got inside is soonest out again. */
static gait_vec3 way_out(const gait_capsule *round, const gait_convex *other)
{
    if (other->kind == GAIT_CONVEX_TRIANGLE) return other->triangle.normal;
    gait_vec3 best = GAIT_UP;
    double best_gap = -HUGE_VAL;
    for (int i = 0; i < 6; i++) {
        gait_vec3 normal = v3_scale(other->box.axes[(i / 2 + 1) % 3], i % 2 ? -1.0 : 1.0);
        double gap = gait_min(v3_dot(round->a, normal), v3_dot(round->b, normal)) -
                     gait_convex_project(other, normal).high;
        if (gap > best_gap) {
            best_gap = gap;
            best = normal;
        }
    }
    return best;
}

static void round_on_flat(const gait_convex *body, const gait_convex *other, double margin,
                          gait_manifold *manifold)
{
    gait_nearest nearest = nearest_to_axis(&body->round, other);
    gait_manifold_point found =
        point_between(nearest.on_first, body->round.radius, nearest.on_second, 0.0);
    if (found.gap > margin) return;
    if (nearest.distance_squared < 1e-12) found.normal = way_out(&body->round, other);

    gait_face face = gait_convex_face(other, found.normal);
    double agreement = v3_dot(face.normal, found.normal);
    if (agreement > 0.95) lay_on_face(body, &face, margin, manifold);
    if (manifold->count == 0 || found.gap < manifold->points[0].gap - 1e-6) {
        add_point(manifold, found, margin);
        manifold->on_face = false;
    }
}

typedef struct {
    gait_vec3 normal; /* toward the body */
    double gap;
} separating_axis;

static separating_axis along(const gait_convex *body, const gait_convex *other, gait_vec3 normal)
{
    return (separating_axis){normal, gait_convex_project(body, normal).low -
                                         gait_convex_project(other, normal).high};
}

static separating_axis wider(separating_axis a, separating_axis b)
{
    return b.gap > a.gap ? b : a;
}

static inline separating_axis either_way(const gait_convex *body, const gait_convex *other,
                                         gait_vec3 normal)
{
    gait_interval own = gait_convex_project(body, normal);
    gait_interval theirs = gait_convex_project(other, normal);
    return wider((separating_axis){normal, own.low - theirs.high},
                 (separating_axis){v3_negate(normal), theirs.low - own.high});
}

/* The widest gap across the faces of `owner`, which is one of the two. */
static separating_axis across_faces(const gait_convex *body, const gait_convex *other,
                                    const gait_convex *owner)
{
    if (owner->kind == GAIT_CONVEX_TRIANGLE) return along(body, other, owner->triangle.normal);
    separating_axis best = {GAIT_UP, -HUGE_VAL};
    for (int i = 0; i < 3; i++) best = wider(best, either_way(body, other, owner->box.axes[i]));
    return best;
}

/* The edge with that number; of a box's four, the one furthest along `direction`. */
static gait_capsule edge_of(const gait_convex *convex, int number, gait_vec3 direction)
{
    if (convex->kind == GAIT_CONVEX_TRIANGLE) {
        const gait_vec3 *corners = convex->triangle.corners;
        return (gait_capsule){corners[number], corners[(number + 1) % 3], 0.0};
    }
    const gait_vec3 *axes = convex->box.axes;
    gait_vec3 middle = convex->box.center;
    for (int i = 0; i < 3; i++) {
        double half = i == number ? 0.0 : convex->box.half[i];
        middle = v3_along(middle, axes[i], v3_dot(axes[i], direction) < 0.0 ? -half : half);
    }
    gait_vec3 reach = v3_scale(axes[number], convex->box.half[number]);
    return (gait_capsule){v3_sub(middle, reach), v3_add(middle, reach), 0.0};
}

static gait_vec3 heading_of(const gait_convex *convex, int edge)
{
    if (convex->kind == GAIT_CONVEX_BOX) return convex->box.axes[edge];
    const gait_vec3 *corners = convex->triangle.corners;
    return v3_normalized(v3_sub(corners[(edge + 1) % 3], corners[edge]));
}

/* The point of the two edges that are furthest apart, if they are further than `to_beat`. */
static bool across_edges(const gait_convex *body, const gait_convex *other, double to_beat,
                         gait_manifold_point *found)
{
    separating_axis best = {GAIT_UP, to_beat};
    int own = -1, theirs = -1;
    for (int j = 0; j < 3; j++) {
        gait_vec3 heading = heading_of(other, j);
        for (int i = 0; i < 3; i++) {
            gait_vec3 normal = v3_cross(body->box.axes[i], heading);
            if (v3_length_squared(normal) < 1e-6) continue;
            separating_axis tried = either_way(body, other, v3_normalized(normal));
            if (tried.gap <= best.gap) continue;
            best = tried;
            own = i;
            theirs = j;
        }
    }
    if (own < 0) return false;
    gait_capsule a = edge_of(body, own, v3_negate(best.normal));
    gait_capsule b = edge_of(other, theirs, best.normal);
    gait_vec3 point = gait_nearest_of_segments(a.a, a.b, b.a, b.b).on_second;
    *found = (gait_manifold_point){point, best.normal, best.gap};
    return true;
}

static void box_on_flat(const gait_convex *body, const gait_convex *other, double margin,
                        gait_manifold *manifold)
{
    separating_axis theirs = across_faces(body, other, other);
    if (theirs.gap > margin) return;
    separating_axis own = across_faces(body, other, body);
    if (own.gap > margin) return;

    gait_manifold_point edges = {0};
    bool edges_win = across_edges(body, other, wider(own, theirs).gap + FACE_BIAS, &edges);
    if (edges_win && edges.gap > margin) return;
    if (own.gap > theirs.gap + FACE_BIAS) {
        gait_face face = gait_convex_face(body, v3_negate(own.normal));
        if (!edges_win || v3_dot(edges.normal, own.normal) > 0.99) {
            lay_on_face(other, &face, margin, manifold);
            flip(manifold);
        }
    } else if (!edges_win || v3_dot(edges.normal, theirs.normal) > 0.99) {
        gait_face face = gait_convex_face(other, theirs.normal);
        lay_on_face(body, &face, margin, manifold);
    }
    if (edges_win && manifold->count == 0) {
        add_point(manifold, edges, margin);
        manifold->on_face = false;
    }
}

void gait_manifold_find(const gait_convex *body, const gait_convex *other, double margin,
                        gait_manifold *manifold)
{
    manifold->count = 0;
    manifold->on_face = false;
    bool body_is_round = body->kind == GAIT_CONVEX_ROUND;
    if (other->kind != GAIT_CONVEX_ROUND) {
        (body_is_round ? round_on_flat : box_on_flat)(body, other, margin, manifold);
    } else if (body_is_round) {
        round_on_round(&body->round, &other->round, margin, manifold);
    } else {
        const gait_convex *round = other, *box = body;
        round_on_flat(round, box, margin, manifold);
        flip(manifold);
    }
}

void gait_manifold_on_face(const gait_convex *body, const gait_convex *other, gait_vec3 direction,
                           double margin, gait_manifold *manifold)
{
    manifold->count = 0;
    if (other->kind == GAIT_CONVEX_ROUND) return;
    gait_face face = gait_convex_face(other, direction);
    lay_on_face(body, &face, margin, manifold);
}
