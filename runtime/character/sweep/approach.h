/* Sweeping against one surface of any kind, by Newton's method. The gap to a surface is convex
 * along a line, so a tangent never overstates it, and the steps never overshoot. */
#ifndef GAIT_CHARACTER_SWEEP_APPROACH_H
#define GAIT_CHARACTER_SWEEP_APPROACH_H

#include "character/sweep/search.h"

enum { GAIT_MAX_NEWTON_STEPS = 40 };

/* Whether the rest of the way takes the gap below `limit`. At `t`, `shape` has `contact`. */
bool gait_sweep_enters(const gait_sweep_search *s, const gait_surface *surface, double t,
                       const gait_closest *contact, const gait_local_shape *shape, double limit);

/* For a surface that has had no culling plane to get past. */
GAIT_INLINE bool gait_may_reach_bounds(const gait_sweep_search *s, const gait_surface *surface,
                                       bool boxes)
{
    return gait_bounds_touch(gait_swept_bounds(&s->shape, s->displacement),
                             boxes ? gait_bounds_of_any_surface(surface)
                                   : gait_surface_bounds(surface));
}

/* Makes `shape` a capsule as thin as the skin, for GAIT_AXIS_ONLY, and `closest` true of that. */
GAIT_INLINE void gait_shrink_to_axis(const gait_sweep_search *s, const gait_surface *surface,
                                     gait_local_shape *shape, gait_closest *closest, bool boxes)
{
    shape->radius = s->limits->skin;
    shape->half_width = 0.0;
    closest->gap += s->shape.radius - shape->radius;
    if (boxes && gait_is_box(&s->shape)) *closest = gait_surface_closest(surface, shape);
}

/* Nothing may be met before `t`. With `boxes`, either shape may be one. */
GAIT_INLINE void gait_approach(gait_sweep_search *s, const gait_surface *surface, double t,
                               bool boxes)
{
    if (s->cached == GAIT_NOT_CACHED && !gait_may_reach_bounds(s, surface, boxes)) return;
    const gait_limits *limits = s->limits;
    gait_local_shape moved = s->shape;
    gait_closest closest;
    double limit = 0.0;
    for (int i = 0;; i++) {
        moved.center = v3_along(s->shape.center, s->displacement, t);
        closest =
            boxes ? gait_surface_closest(surface, &moved) : gait_closest_inline(surface, &moved);
        if (i == 0) {
            if (closest.pierced) return;
            if (s->rule == GAIT_AXIS_ONLY && closest.gap < -limits->deep) {
                gait_shrink_to_axis(s, surface, &moved, &closest, boxes);
                if (closest.pierced) return;
            }
            limit = gait_entry_limit(s, closest.gap);
        }

        /* The tangent may show that the surface is missed, or is hit too late to matter. */
        double closing = -v3_dot(closest.normal, s->displacement);
        if (closest.gap - closing * (1.0 - t) >= limit) break;
        bool arrived = closest.gap <= limits->arrived || i == GAIT_MAX_NEWTON_STEPS;
        double next = arrived && t == 0.0 ? 0.0 : t + gait_max(closest.gap, 0.0) / closing;
        if (s->found && next > s->best->t) break;
        if (arrived) {
            if (gait_sweep_enters(s, surface, t, &closest, &moved, limit))
                gait_keep_if_first(s, surface, next, &closest);
            break;
        }
        t = next;
    }
    gait_aim_cull_plane(s, closest.normal);
}

/* The same from the start of the way, where either shape is a box. */
void gait_approach_any(gait_sweep_search *s, const gait_surface *surface);

#endif
