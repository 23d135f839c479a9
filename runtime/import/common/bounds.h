/* The box round some points or parts. There must be at least one. */
#ifndef GAIT_IMPORT_COMMON_BOUNDS_H
#define GAIT_IMPORT_COMMON_BOUNDS_H

#include "base/math/vec3.h"
#include "model/model.h"
#include <gait/world.h>

static inline gait_bounds gait_points_bounds(const gait_vec3 *points, size_t count)
{
    gait_bounds box = {points[0], points[0]};
    for (size_t i = 1; i < count; i++) {
        box = (gait_bounds){v3_min(box.min, points[i]), v3_max(box.max, points[i])};
    }
    return box;
}

static inline gait_bounds gait_parts_bounds(const gait_part *parts, size_t count)
{
    gait_bounds box = {parts[0].min, parts[0].max};
    for (size_t i = 1; i < count; i++) {
        box = (gait_bounds){v3_min(box.min, parts[i].min), v3_max(box.max, parts[i].max)};
    }
    return box;
}

#endif
