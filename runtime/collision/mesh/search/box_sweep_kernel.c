#include "collision/mesh/search/box_sweep.h"
#include "collision/mesh/search/descent.h"

typedef struct {
    v8 center, direction, half_axes[3];
    f8 margin;
} wide_box;

/* Cuts `when` down to the time in which the box and each triangle overlap along `axis`. This holds
 * for any axis, so it does no harm if the axis was computed badly. */
GAIT_INLINE void narrow(gait_wide_span *when, const wide_box *box, t8 t, v8 axis)
{
    f8 reach = f8_mul(box->margin, f8_add(v8_size(axis), f8_all(1e-15f)));
    for (int i = 0; i < 3; i++)
        reach = f8_add(reach, f8_abs(v8_rough_dot(axis, box->half_axes[i])));
    gait_span_narrow(when, gait_span_widened(t8_span(t, axis), reach),
                     v8_rough_dot(axis, box->direction));
}

/* Keys for the triangles that may be met, at distances that they are not met before. */
GAIT_INLINE bool candidates(const gait_descent *descent, const wide_box *box,
                            const gait_mesh_leaf *leaf, gait_mesh_ref ref, k8 *keys)
{
    t8 t = t8_load(leaf);
    gait_wide_span when = gait_descent_leaf_span(descent, t, ref);
    t = t8_relative(t, box->center);
    narrow(&when, box, t, t8_normal(t));
    if (!gait_open_lanes(when)) return false;

    const v8 edges[3] = {v8_sub(t.b, t.a), v8_sub(t.c, t.b), v8_sub(t.a, t.c)};
    for (int i = 0; i < 3; i++) narrow(&when, box, t, v8_rough_cross(edges[i], box->direction));
    *keys = k8_make(when.low, when.high, 0);
    return true;
}

void GAIT_KERNEL(gait_mesh_sweep_box)(const gait_mesh *mesh, const gait_moving_box *box,
                                      double limit, gait_sweep_visitor visit, void *user)
{
    gait_vec3 center = v3_sub(box->center, mesh->origin), spread = GAIT_ZERO;
    wide_box wide = {.center = v8_from(center), .direction = v8_from(box->direction)};
    for (int i = 0; i < 3; i++) {
        spread = v3_add(spread, v3_abs(box->half_axes[i]));
        wide.half_axes[i] = v8_from(box->half_axes[i]);
    }
    double size = v3_largest(center) + v3_largest(spread) + mesh->extent;
    wide.margin = f8_all((float)gait_float_margin(size));

    gait_descent_stack stack;
    gait_descent descent =
        gait_descent_start(&stack, mesh, box->center, spread, box->direction, limit);
    for (gait_mesh_ref ref; (ref = gait_descent_next(&descent, &stack));) {
        const gait_mesh_leaf *leaf = gait_leaf_of(descent.tree, ref);
        k8 keys;
        if (!candidates(&descent, &wide, leaf, ref, &keys)) continue;
        for (uint32_t key; (key = k8_take(&keys)) <= descent.last_key;) {
            unsigned lane = key % GAIT_LANES;
            gait_vec3 corners[3];
            gait_mesh_triangle(mesh, leaf, lane, corners);
            gait_descent_shorten(&descent, visit(user, leaf->triangles[lane], corners));
        }
    }
}
