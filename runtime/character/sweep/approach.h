/* Sweeping against one surface of any kind, by Newton's method. The gap to a surface is convex
 * along a line, so a tangent never overstates it, and the steps never overshoot. */
#ifndef GAIT_CHARACTER_SWEEP_APPROACH_H
#define GAIT_CHARACTER_SWEEP_APPROACH_H

#include "character/geometry/closest_lanes.h"
#include "character/sweep/search.h"

enum { GAIT_MAX_NEWTON_STEPS = 40 };

/* Whether the rest of the way takes the gap below `limit`. At `t`, a shape like `shape` has that
 * `gap`, and the whole displacement would narrow it by `closing`. */
bool gait_sweep_enters(const gait_sweep_search *s, const gait_surface *surface, double t,
                       double gap, double closing, const gait_local_shape *shape, double limit);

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

/* What a copy of gait_approach is compiled for. */
typedef enum { GAIT_ANY_SHAPES, GAIT_NO_BOXES, GAIT_CAPSULE_AND_TRIANGLE } gait_approach_kind;

/* Nothing may be met before `t`. The last kind may give up and return false, with no hit kept. */
GAIT_INLINE bool gait_approach(gait_sweep_search *s, const gait_surface *surface, double t,
                               gait_approach_kind kind)
{
    bool boxes = kind == GAIT_ANY_SHAPES;
    if (s->cached == GAIT_NOT_CACHED && !gait_may_reach_bounds(s, surface, boxes)) return true;
    const gait_limits *limits = s->limits;
    gait_local_shape moved = s->shape;
    gait_closest closest;
    double limit = 0.0;
    for (int i = 0;; i++) {
        moved.center = v3_along(s->shape.center, s->displacement, t);
        if (kind != GAIT_CAPSULE_AND_TRIANGLE) {
            closest = boxes ? gait_surface_closest(surface, &moved)
                            : gait_closest_inline(surface, &moved);
        } else if (!gait_closest_quickly(surface, &moved, &closest)) {
            return false;
        }
        if (i == 0) {
            if (closest.pierced) return true;
            if (s->rule == GAIT_AXIS_ONLY && closest.gap < -limits->deep) {
                if (kind == GAIT_CAPSULE_AND_TRIANGLE) return false;
                gait_shrink_to_axis(s, surface, &moved, &closest, boxes);
                if (closest.pierced) return true;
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
            const gait_local_shape *shape = kind == GAIT_CAPSULE_AND_TRIANGLE ? &s->shape : &moved;
            if (gait_sweep_enters(s, surface, t, closest.gap, closing, shape, limit))
                gait_keep_if_first(s, surface, next, &closest);
            break;
        }
        t = next;
    }
    gait_aim_cull_plane(s, closest.normal);
    return true;
}

/* The same from the start of the way, where either shape is a box. */
void gait_approach_any(gait_sweep_search *s, const gait_surface *surface);

#endif
