#include "character/geometry/box.h"

#include "base/math/quat.h"
#include "collision/shapes/box.h"

/* In the frame of a box about `center`. A round thing is its segment. */
static gait_polytope polytope_of(const gait_surface *surface, gait_vec3 center)
{
    gait_vec3 origin = v3_sub(surface->origin, center);
    if (surface->box) {
        gait_polytope polytope = {.is_box = true, .box = gait_surface_box(surface)};
        polytope.box.center = origin;
        return polytope;
    }
    return (gait_polytope){
        .corners = {origin, v3_add(origin, surface->edges[0]), v3_add(origin, surface->edges[1])}};
}

void gait_box_separate(const gait_surface *surface, const gait_local_shape *box,
                       gait_separation *planes)
{
    gait_polytope polytope = polytope_of(surface, gait_local_box_center(box));
    gait_separate(gait_local_box_half_extents(box), &polytope, planes);
}

gait_vec3 gait_box_contact(const gait_surface *surface, const gait_local_shape *box, double gap,
                           gait_vec3 normal)
{
    gait_vec3 center = gait_local_box_center(box);
    gait_polytope polytope = polytope_of(surface, center);
    double more = gait_max(gap, 0.0) + GAIT_LENGTH_EPSILON;
    gait_vec3 half = v3_add(gait_local_box_half_extents(box), v3(more, more, more));
    return v3_add(center, gait_polytope_contact(&polytope, GAIT_ZERO, half, normal));
}

bool gait_box_is_pierced(const gait_surface *surface, const gait_local_shape *box)
{
    if (surface->round) return false;
    gait_vec3 offset = v3_sub(box->center, surface->origin);
    double low = v3_dot(surface->normal, offset), high = low + surface->normal.y * box->length;
    if (low > GAIT_LENGTH_EPSILON || high < -GAIT_LENGTH_EPSILON) return false;
    gait_vec3 corners[3] = {GAIT_ZERO, surface->edges[0], surface->edges[1]};
    gait_capsule axis = {offset, v3_along(offset, GAIT_UP, box->length), GAIT_LENGTH_EPSILON};
    return gait_capsule_touches_triangle(&axis, corners);
}

static gait_closest box_to_polytope(const gait_surface *surface, const gait_local_shape *box)
{
    gait_separation planes;
    gait_box_separate(surface, box, &planes);
    gait_gap widest = gait_widest_gap(&planes, GAIT_ZERO);
    return (gait_closest){gait_box_contact(surface, box, widest.gap, widest.normal), widest.normal,
                          widest.gap, gait_is_face_normal(&planes, widest.normal),
                          widest.gap < 0.0 && gait_box_is_pierced(surface, box)};
}

/* From a capsule to a box that lies along the axes with its centre at zero. The point is on the
 * capsule's axis. */
static gait_closest box_to_capsule(gait_vec3 half_extents, gait_capsule capsule)
{
    gait_nearest nearest = gait_box_nearest_to_segment(half_extents, capsule.a, capsule.b);
    gait_closest closest = {.point = nearest.on_second};
    double distance = sqrt(nearest.distance_squared);
    if (distance >= GAIT_LENGTH_EPSILON) {
        closest.normal = v3_scale(v3_sub(nearest.on_first, nearest.on_second), 1.0 / distance);
        closest.gap = distance - capsule.radius;
        return closest;
    }
    gait_separation planes;
    gait_separate(half_extents, &(gait_polytope){.corners = {capsule.a, capsule.b, capsule.a}},
                  &planes);
    gait_gap widest = gait_widest_gap(&planes, GAIT_ZERO);
    closest.normal = widest.normal;
    closest.gap = widest.gap - capsule.radius;
    return closest;
}

static gait_closest box_to_round(const gait_surface *round, const gait_local_shape *box)
{
    gait_vec3 center = gait_local_box_center(box), a = v3_sub(round->origin, center);
    gait_closest closest =
        box_to_capsule(gait_local_box_half_extents(box),
                       (gait_capsule){a, v3_add(a, round->edges[0]), round->radius});
    closest.point = v3_along(v3_add(center, closest.point), closest.normal, round->radius);
    return closest;
}

static gait_closest capsule_to_box(const gait_surface *surface, const gait_local_shape *capsule)
{
    gait_box box = gait_surface_box(surface);
    gait_quat back = gait_quat_inverse(box.rotation);
    gait_vec3 low = v3_sub(capsule->center, box.center);
    gait_capsule local = {gait_quat_rotate(back, low),
                          gait_quat_rotate(back, v3_along(low, GAIT_UP, capsule->length)),
                          capsule->radius};
    gait_closest closest = box_to_capsule(box.half_extents, local);
    gait_vec3 on_box = v3_min(v3_max(closest.point, v3_negate(box.half_extents)), box.half_extents);
    closest.point = v3_add(box.center, gait_quat_rotate(box.rotation, on_box));
    closest.on_face = v3_largest(closest.normal) > GAIT_SAME_NORMAL;
    closest.normal = gait_quat_rotate(box.rotation, v3_negate(closest.normal));
    return closest;
}

gait_closest gait_box_closest(const gait_surface *surface, const gait_local_shape *shape)
{
    if (!gait_is_box(shape)) return capsule_to_box(surface, shape);
    return gait_is_polytope(surface) ? box_to_polytope(surface, shape)
                                     : box_to_round(surface, shape);
}
