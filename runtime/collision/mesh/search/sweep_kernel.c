#include "collision/mesh/search/descent.h"
#include "collision/mesh/search/sweep.h"

typedef struct {
    v8 center, direction;
    gait_wide_capsule capsule;
} wide_sweep;

/* Cuts `when` down to the time in which the capsule and each triangle overlap along `axis`. */
GAIT_INLINE void narrow(gait_wide_span *when, const wide_sweep *sweep, t8 triangles, v8 axis)
{
    gait_wide_span span = gait_touching_span(triangles, &sweep->capsule, axis);
    f8 inverse = f8_div(f8_all(1.0f), v8_dot(axis, sweep->direction));
    f8 low = f8_mul(span.low, inverse), high = f8_mul(span.high, inverse);
    m8 backward = f8_less(inverse, f8_all(0.0f));
    /* In this order, a NaN changes nothing. */
    when->low = f8_max(f8_select(backward, high, low), when->low);
    when->high = f8_min(f8_select(backward, low, high), when->high);
}

GAIT_INLINE unsigned open_lanes(gait_wide_span when)
{
    return m8_bits(f8_at_most(when.low, when.high));
}

GAIT_INLINE void store_v8(float to[3][GAIT_LANES], v8 v)
{
    f8_store(to[0], v.x);
    f8_store(to[1], v.y);
    f8_store(to[2], v.z);
}

/* Keys for the triangles that may be met, at distances that they are not met before. */
GAIT_INLINE bool candidates(const gait_descent *descent, const wide_sweep *sweep,
                            const gait_mesh_leaf *leaf, gait_mesh_ref ref, k8 *keys)
{
    static const float LANES[GAIT_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    t8 t = t8_load(leaf);
    float planes[2][3][GAIT_LANES];
    store_v8(planes[0], t8_min(t));
    store_v8(planes[1], t8_max(t));
    gait_wide_span when = gait_descent_span(descent, (const float *)planes);
    m8 used = f8_at_most(f8_load(LANES), f8_all((float)(ref % GAIT_LANES)));
    when.high = f8_select(used, when.high, f8_all(-1.0f));

    t = t8_relative(t, sweep->center);
    narrow(&when, sweep, t, t8_normal(t));
    if (!open_lanes(when)) return false;

    const v8 edges[3] = {v8_sub(t.b, t.a), v8_sub(t.c, t.b), v8_sub(t.a, t.c)};
    for (int i = 0; i < 3; i++) {
        narrow(&when, sweep, t, v8_cross(edges[i], sweep->capsule.half_axis));
        narrow(&when, sweep, t, v8_cross(edges[i], sweep->direction));
    }
    *keys = k8_make(when.low, when.high);
    return true;
}

bool GAIT_KERNEL(gait_mesh_sweep)(const gait_mesh *mesh, const gait_sweep *sweep, double limit,
                                  gait_impact *impact)
{
    const gait_capsule *capsule = &sweep->capsule;
    gait_vec3 half_axis = v3_scale(v3_sub(capsule->b, capsule->a), 0.5);
    gait_vec3 center = v3_sub(v3_add(capsule->a, half_axis), mesh->origin);
    const gait_shortcut *shortcut = gait_shortcut_to(mesh, center);
    double size = v3_largest(center) + v3_largest(half_axis) + capsule->radius;
    double reach = capsule->radius + gait_float_margin(size + gait_min(limit, mesh->extent));
    const char *tree = mesh->tree;
    gait_descent_stack stack;
    f8 half = f8_add(f8_abs(f8_from(half_axis)), f8_all((float)reach));
    gait_descent descent =
        gait_descent_start(f8_from(center), half, f8_from(sweep->direction), limit);
    float radius = (float)(capsule->radius + gait_float_margin(size + mesh->extent));
    wide_sweep wide = {
        v8_from(center), v8_from(sweep->direction), {v8_from(half_axis), f8_all(radius)}};

    *impact = (gait_impact){.distance = limit, .triangle = UINT32_MAX};
    gait_mesh_ref ref = gait_descent_enter(&descent, tree, &stack, shortcut);
    while ((ref = gait_descent_next(&descent, tree, &stack, ref))) {
        const gait_mesh_leaf *leaf = gait_leaf_of(tree, ref);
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
