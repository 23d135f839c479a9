#include "collision/world/collider.h"
#include "collision/mesh/search/overlap.h"
#include "collision/mesh/search/ray.h"
#include "collision/mesh/search/sweep.h"
#include "collision/shapes/box.h"

gait_capsule gait_collider_capsule(const gait_collider *collider)
{
    return (gait_capsule){gait_collider_to_world(collider, collider->capsule.a),
                          gait_collider_to_world(collider, collider->capsule.b),
                          collider->capsule.radius};
}

gait_box gait_collider_box(const gait_collider *collider)
{
    return (gait_box){collider->position, collider->half_extents, collider->rotation};
}

static bool is_round(const gait_collider *collider)
{
    return collider->kind == GAIT_SHAPE_SPHERE || collider->kind == GAIT_SHAPE_CAPSULE;
}

gait_bounds gait_collider_bounds(const gait_collider *collider)
{
    if (is_round(collider)) return gait_capsule_bounds(gait_collider_capsule(collider));
    gait_bounds own = collider->kind == GAIT_SHAPE_MESH
                          ? collider->mesh->info.bounds
                          : gait_bounds_about(GAIT_ZERO, collider->half_extents);
    if (!collider->turned) {
        return (gait_bounds){v3_add(own.min, collider->position),
                             v3_add(own.max, collider->position)};
    }
    return gait_bounds_about(gait_collider_to_world(collider, gait_bounds_center(own)),
                             gait_box_spread(gait_bounds_half_extents(own), collider->rotation));
}

gait_bounds gait_collider_bounds_to_local(const gait_collider *collider, gait_bounds bounds)
{
    if (!collider->turned) {
        return (gait_bounds){v3_sub(bounds.min, collider->position),
                             v3_sub(bounds.max, collider->position)};
    }
    gait_quat back = gait_quat_inverse(collider->rotation);
    return gait_bounds_about(gait_collider_to_local(collider, gait_bounds_center(bounds)),
                             gait_box_spread(gait_bounds_half_extents(bounds), back));
}

static inline gait_capsule capsule_to_local(const gait_collider *collider,
                                            const gait_capsule *capsule)
{
    return (gait_capsule){gait_collider_to_local(collider, capsule->a),
                          gait_collider_to_local(collider, capsule->b), capsule->radius};
}

/* A point is in a convex mesh if a ray from the middle gets to it before it meets a triangle. */
__attribute__((noinline)) static bool convex_contains(const gait_world *world,
                                                      const gait_mesh *mesh, gait_vec3 point)
{
    if (mesh->info.triangle_count == 0) return false;
    if (!gait_bounds_touch(mesh->info.bounds, (gait_bounds){point, point})) return false;
    gait_vec3 way = v3_sub(point, mesh->middle);
    double length = v3_length(way);
    if (length == 0.0) return true;
    way = v3_normalized(way);
    gait_impact impact;
    /* A flat mesh has no inside, and a ray along it may meet nothing at all. */
    return GAIT_PICK_KERNEL(world->vectors, gait_mesh_ray)(mesh, &mesh->middle, &way,
                                                           4.0 * mesh->extent, &impact) &&
           impact.distance >= length;
}

static inline bool mesh_contains(const gait_world *world, const gait_mesh *mesh, gait_vec3 point)
{
    return mesh->info.convex && convex_contains(world, mesh, point);
}

bool gait_collider_holds(const gait_world *world, const gait_collider *collider, gait_vec3 point)
{
    return mesh_contains(world, collider->mesh, gait_collider_to_local(collider, point));
}

bool gait_collider_touches_capsule(const gait_world *world, const gait_collider *collider,
                                   const gait_capsule *capsule)
{
    gait_capsule local;
    if (collider->posed) {
        local = capsule_to_local(collider, capsule);
        capsule = &local;
    }
    if (is_round(collider)) return gait_capsules_touch(capsule, &collider->capsule);
    if (collider->kind == GAIT_SHAPE_BOX) {
        return gait_box_touches_capsule(collider->half_extents, capsule);
    }
    return mesh_contains(world, collider->mesh, capsule->a) ||
           GAIT_PICK_KERNEL(world->vectors, gait_mesh_touches)(collider->mesh, capsule);
}

static gait_vec3 into_box(const gait_box *box, gait_vec3 point)
{
    return gait_quat_rotate(gait_quat_inverse(box->rotation), v3_sub(point, box->center));
}

static bool misses_box(void *user, uint32_t triangle, const gait_vec3 corners[3])
{
    (void)triangle;
    const gait_box *box = user;
    const gait_vec3 inside[3] = {into_box(box, corners[0]), into_box(box, corners[1]),
                                 into_box(box, corners[2])};
    return !gait_box_touches_triangle(box->half_extents, inside);
}

bool gait_collider_touches_box(const gait_world *world, const gait_collider *collider, gait_box box)
{
    box.center = gait_collider_to_local(collider, box.center);
    if (collider->turned) {
        box.rotation = gait_quat_multiply(gait_quat_inverse(collider->rotation), box.rotation);
    }
    if (is_round(collider)) {
        gait_capsule capsule = {into_box(&box, collider->capsule.a),
                                into_box(&box, collider->capsule.b), collider->capsule.radius};
        return gait_box_touches_capsule(box.half_extents, &capsule);
    }
    gait_bounds bounds =
        gait_bounds_about(box.center, gait_box_spread(box.half_extents, box.rotation));
    if (collider->kind == GAIT_SHAPE_BOX) {
        gait_bounds own = gait_bounds_about(GAIT_ZERO, collider->half_extents);
        if (!gait_bounds_touch(bounds, gait_bounds_grown(own, GAIT_PROBE_SLACK))) return false;
        if (gait_box_contains(collider->half_extents, box.center)) return true;
        for (uint32_t i = 0; i < GAIT_BOX_TRIANGLES; i++) {
            gait_vec3 corners[3];
            gait_box_triangle(collider->half_extents, i, corners);
            if (!misses_box(&box, i, corners)) return true;
        }
        return false;
    }
    return mesh_contains(world, collider->mesh, box.center) ||
           !gait_mesh_visit(collider->mesh, world->vectors, &bounds, misses_box, &box);
}

bool gait_colliders_touch(const gait_world *world, const gait_collider *a, const gait_collider *b,
                          double margin)
{
    if (is_round(a) || is_round(b)) {
        gait_capsule capsule = gait_collider_capsule(is_round(a) ? a : b);
        capsule.radius = gait_max(capsule.radius + margin, 0.0);
        return gait_collider_touches_capsule(world, is_round(a) ? b : a, &capsule);
    }
    bool first = a->kind == GAIT_SHAPE_BOX;
    if (!first && b->kind != GAIT_SHAPE_BOX) return false;
    gait_box box = gait_collider_box(first ? a : b);
    box.half_extents = v3_max(v3_add(box.half_extents, v3(margin, margin, margin)), GAIT_ZERO);
    return gait_collider_touches_box(world, first ? b : a, box);
}

GAIT_INLINE bool sweep_local(const gait_world *world, const gait_collider *collider,
                             const gait_sweep *sweep, double limit, gait_impact *impact)
{
    if (is_round(collider)) return gait_sweep_capsule(sweep, &collider->capsule, limit, impact);
    if (collider->kind == GAIT_SHAPE_BOX) {
        return gait_sweep_box(sweep, collider->half_extents, limit, impact);
    }
    const gait_mesh *mesh = collider->mesh;
    if (mesh_contains(world, mesh, sweep->capsule.a)) {
        *impact = gait_impact_at_start(sweep, sweep->capsule.a);
        return true;
    }
    if (gait_sweep_is_ray(sweep)) {
        return GAIT_PICK_KERNEL(world->vectors, gait_mesh_ray)(mesh, &sweep->capsule.a,
                                                               &sweep->direction, limit, impact);
    }
    return GAIT_PICK_KERNEL(world->vectors, gait_mesh_sweep)(mesh, sweep, limit, impact);
}

bool gait_collider_sweep(const gait_world *world, const gait_collider *collider,
                         const gait_sweep *sweep, double limit, gait_impact *impact)
{
    limit = gait_min(limit, GAIT_LONGEST_SWEEP);
    if (!collider->posed) return sweep_local(world, collider, sweep, limit, impact);
    gait_sweep local = {capsule_to_local(collider, &sweep->capsule),
                        gait_collider_direction_to_local(collider, sweep->direction)};
    if (!sweep_local(world, collider, &local, limit, impact)) return false;
    impact->point = gait_collider_to_world(collider, impact->point);
    if (collider->turned) impact->normal = gait_quat_rotate(collider->rotation, impact->normal);
    return true;
}

typedef struct {
    gait_vec3 point, middle, direction;
    double depth;
    uint32_t triangle;
} exit_search;

static bool try_exit(void *user, uint32_t triangle, const gait_vec3 corners[3])
{
    exit_search *best = user;
    gait_vec3 normal = v3_normalized(gait_triangle_normal(corners));
    if (v3_equal(normal, GAIT_ZERO)) return true;
    double depth = v3_distance(gait_nearest_on_triangle(best->point, corners), best->point);
    if (depth > best->depth || (depth == best->depth && triangle > best->triangle)) return true;
    bool inward = v3_dot(normal, v3_sub(corners[0], best->middle)) < 0.0;
    best->direction = inward ? v3_negate(normal) : normal;
    best->depth = depth;
    best->triangle = triangle;
    return true;
}

/* Of two faces that are as near, the top wins, which is where a character would rather be. */
static void leave_box(gait_vec3 half_extents, exit_search *best)
{
    static const gait_vec3 FACES[6] = {{0, 1, 0}, {1, 0, 0},  {-1, 0, 0},
                                       {0, 0, 1}, {0, 0, -1}, {0, -1, 0}};
    for (int i = 0; i < 6; i++) {
        double depth = v3_dot(v3_abs(FACES[i]), half_extents) - v3_dot(FACES[i], best->point);
        if (depth >= best->depth) continue;
        best->depth = depth;
        best->direction = FACES[i];
    }
}

bool gait_collider_way_out(const gait_world *world, const gait_collider *collider, gait_vec3 point,
                           gait_vec3 *direction, double *depth)
{
    exit_search best = {gait_collider_to_local(collider, point), .depth = HUGE_VAL};
    if (collider->kind == GAIT_SHAPE_BOX && gait_box_contains(collider->half_extents, best.point)) {
        leave_box(collider->half_extents, &best);
    } else if (collider->kind == GAIT_SHAPE_MESH &&
               mesh_contains(world, collider->mesh, best.point)) {
        const gait_mesh *mesh = collider->mesh;
        best.middle = mesh->middle;
        gait_mesh_visit(mesh, world->vectors, &mesh->info.bounds, try_exit, &best);
    }
    if (best.depth == HUGE_VAL) return false;
    *direction = gait_quat_rotate(collider->rotation, best.direction);
    *depth = best.depth;
    return true;
}
