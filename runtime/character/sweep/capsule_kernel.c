/* Sweeping a capsule. */
#include "character/sweep/approach.h"

__attribute__((noinline)) static void approach(gait_sweep_search *s, const gait_surface *surface,
                                               double t)
{
    gait_approach(s, surface, t, GAIT_NO_BOXES);
}

__attribute__((noinline)) static void approach_triangle(gait_sweep_search *s,
                                                        const gait_surface *triangle, double t)
{
    if (!gait_approach(s, triangle, t, GAIT_CAPSULE_AND_TRIANGLE)) approach(s, triangle, t);
}

/* Most triangles are settled by their plane alone, and most of the rest are met inside the face. */
static void test_surface(void *user, const gait_surface *surface)
{
    gait_sweep_search *s = user;

    /* From the plane to the nearer end of the axis, which is `height` above the lower one. */
    gait_vec3 offset = v3_sub(s->shape.center, surface->origin), normal = surface->normal;
    double distance = v3_dot(normal, offset), height = 0.0;
    if (distance < 0.0) {
        height = s->shape.length;
        distance = -(distance + normal.y * height);
        normal = v3_negate(normal);
    }
    const gait_limits *limits = s->limits;
    double gap = distance - s->shape.radius, closing = -v3_dot(normal, s->displacement);
    if (gap < -limits->graze || surface->round) {
        if (surface->box) {
            gait_approach_any(s, surface);
        } else if (surface->round) {
            approach(s, surface, 0.0);
        } else if (!gait_is_behind_last_hit(s, surface)) {
            approach_triangle(s, surface, 0.0);
        }
        return;
    }
    if (gap - closing >= -limits->graze) {
        gait_cull_by_own_plane(s, normal);
        return;
    }

    double t = gap > limits->arrived ? gap / closing : 0.0;
    if (s->found && t > s->best->t) {
        gait_cull_by_own_plane(s, normal);
        return;
    }
    gait_vec3 moved = v3_scale(s->displacement, t);
    moved.y += height;
    if (gait_triangle_outside(surface, v3_add(offset, moved))) {
        approach_triangle(s, surface, t);
    } else if (gap - closing < gait_entry_limit(s, gap)) {
        gap = t > 0.0 ? 0.0 : gap;
        gait_vec3 on_axis = v3_add(s->shape.center, moved);
        gait_closest closest = {v3_along(on_axis, normal, -(gap + s->shape.radius)), normal, gap,
                                .on_face = true};
        gait_keep_if_first(s, surface, t, &closest);
    }
}

bool GAIT_KERNEL(gait_sweep_capsule)(gait_nearby *nearby, const gait_limits *limits,
                                     const gait_local_shape *shape, const gait_vec3 *displacement,
                                     gait_overlap_rule rule, gait_surface_hit *hit)
{
    gait_cull_result cached = gait_cull_for_sweep(nearby, shape, *displacement, false);
    if (!cached.entered && gait_nearby_is_all_cached(nearby)) return false;

    gait_sweep_search s = gait_start_search(nearby, limits, shape, *displacement, rule, hit);
    gait_search_surfaces(&s, cached, test_surface, false);
    return s.found;
}

bool GAIT_KERNEL(gait_capsule_hits)(gait_nearby *nearby, const gait_limits *limits,
                                    const gait_local_shape *shape, gait_vec3 displacement,
                                    const gait_surface *surface)
{
    gait_surface_hit hit;
    gait_sweep_search s =
        gait_start_search(nearby, limits, shape, displacement, GAIT_NO_DEEPER, &hit);
    test_surface(&s, surface);
    return s.found;
}
