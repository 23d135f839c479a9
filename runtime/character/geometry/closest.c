#include "character/geometry/closest.h"

gait_closest gait_surface_closest(const gait_surface *surface, const gait_local_shape *shape)
{
    if (gait_is_box(shape) || surface->box) return gait_box_closest(surface, shape);
    return gait_closest_inline(surface, shape);
}
