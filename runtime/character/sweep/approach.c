#include "character/sweep/approach.h"

bool gait_sweep_enters(const gait_sweep_search *s, const gait_surface *surface, double t,
                       double gap, double closing, const gait_local_shape *shape, double limit)
{
    double radius = gait_is_box(shape) ? 0.0 : shape->radius;
    double speed_squared = v3_length_squared(s->displacement);
    for (int i = 0; i < GAIT_MAX_NEWTON_STEPS; i++) {
        if (gap - closing * (1.0 - t) >= limit) return false;
        double step = gait_min(2.0 * (gap - limit) / closing, 1.0 - t);

        /* The surface is never farther than the point that is touched now. */
        double now = gap + radius, allowed = limit + radius;
        double then = now * now + step * (speed_squared * step - 2.0 * now * closing);
        if (allowed > 0.0 && then < allowed * allowed) return true;
        t += step;
        gait_local_shape moved = *shape;
        moved.center = v3_along(s->shape.center, s->displacement, t);
        gait_closest closest = gait_surface_closest(surface, &moved);
        if (closest.gap < limit || closest.pierced) return true;
        gap = closest.gap;
        closing = -v3_dot(closest.normal, s->displacement);
    }
    return true;
}

void gait_approach_any(gait_sweep_search *s, const gait_surface *surface)
{
    gait_approach(s, surface, 0.0, GAIT_ANY_SHAPES);
}
