#include "collision/mesh/search/descent.h"
#include "collision/mesh/search/sweep.h"

typedef struct {
    v8 center, direction;
    gait_wide_capsule capsule;
} wide_sweep;

GAIT_INLINE void narrow(gait_wide_span *when, const wide_sweep *sweep, t8 triangles, v8 axis)
{
    gait_span_narrow(when, gait_touching_span(triangles, &sweep->capsule, axis),
                     v8_rough_dot(axis, sweep->direction));
}

/* The point of the capsule's axis that is most nearly level with each triangle, looking across the
 * axis, once its centre is at `center`. */
GAIT_INLINE v8 facing_point(v8 center, v8 half_axis, t8 t)
{
    gait_wide_span span = t8_span(t, half_axis);
    f8 own = v8_rough_dot(center, half_axis), one = f8_all(1.0f);
    f8 part =
        f8_div(f8_sub(f8_clamp(own, span.low, span.high), own), v8_rough_dot(half_axis, half_axis));
    /* For a sphere that is NaN, which the clamp makes a number. */
    return v8_rough_along(center, half_axis, f8_clamp(part, f8_negate(one), one));
}

/* Keys for the triangles that may be met, at distances that they are not met before. */
GAIT_INLINE bool candidates(const gait_descent *descent, const wide_sweep *sweep,
                            const gait_mesh_leaf *leaf, gait_mesh_ref ref, k8 *keys)
{
    t8 t = t8_load(leaf);
    gait_wide_span when = gait_descent_leaf_span(descent, t, ref);
    t = t8_relative(t, sweep->center);
    narrow(&when, sweep, t, t8_normal(t));
    if (!gait_open_lanes(when)) return false;

    /* Unless it comes down on a triangle's face, it is still beside the triangle then. The way to
     * the nearest edge is the axis that tells best how much further it must go. */
    v8 moved = v8_scale(sweep->direction, when.low);
    t8 seen = t8_relative(t, facing_point(moved, sweep->capsule.half_axis, t));
    narrow(&when, sweep, t, t8_nearest_on_edges(seen));
    *keys = k8_make(when.low, when.high, 0);
    return true;
}

bool GAIT_KERNEL(gait_mesh_sweep)(const gait_mesh *mesh, const gait_sweep *sweep, double limit,
                                  gait_impact *impact)
{
    const gait_capsule *capsule = &sweep->capsule;
    gait_vec3 half_axis = gait_capsule_half_axis(capsule), middle = gait_capsule_center(capsule);
    gait_vec3 center = v3_sub(middle, mesh->origin);
    gait_vec3 half =
        v3_add(v3_abs(half_axis), v3(capsule->radius, capsule->radius, capsule->radius));
    gait_descent_stack stack;
    gait_descent descent = gait_descent_start(&stack, mesh, middle, half, sweep->direction, limit);
    double size = v3_largest(center) + v3_largest(half_axis) + capsule->radius;
    float radius = (float)(capsule->radius + gait_float_margin(size + mesh->extent));
    wide_sweep wide = {
        v8_from(center), v8_from(sweep->direction), {v8_from(half_axis), f8_all(radius)}};

    *impact = (gait_impact){.distance = limit, .triangle = UINT32_MAX};
    for (gait_mesh_ref ref; (ref = gait_descent_next(&descent, &stack));) {
        const gait_mesh_leaf *leaf = gait_leaf_of(descent.tree, ref);
        k8 keys;
        if (!candidates(&descent, &wide, leaf, ref, &keys)) continue;
        for (uint32_t key; (key = k8_take(&keys)) <= descent.last_key;) {
            unsigned lane = key % GAIT_LANES;
            gait_vec3 corners[3];
            gait_mesh_triangle(mesh, leaf, lane, corners);
            gait_impact other;
            if (!gait_sweep_triangle(sweep, corners, impact->distance, &other)) continue;
            other.triangle = leaf->triangles[lane];
            if (!gait_impact_beats(impact, other.distance, other.triangle)) continue;
            *impact = other;
            gait_descent_shorten(&descent, other.distance);
        }
    }
    return impact->triangle != UINT32_MAX;
}
