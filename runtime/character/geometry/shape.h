/* The character's own shape, and the probes that the mover feels its way with. They are in the
 * character's frame, where +Y is its up. */
#ifndef GAIT_CHARACTER_GEOMETRY_SHAPE_H
#define GAIT_CHARACTER_GEOMETRY_SHAPE_H

#include "collision/shapes/bounds.h"

/* A capsule with its axis along +Y, or a sphere if it has no length. With a `half_width` it is the
 * box that is as tall as that capsule:
 *
 *         .-.  --                 +-------+
 *        ( + )   |  length        |   +   |
 *        | | |   |                |   |   |
 *        ( + ) --   center        |   +---| half_width
 *         `-'    |  radius        +-------+
 */
typedef struct {
    gait_vec3 center; /* the lower end of the axis */
    double length, radius, half_width;
} gait_local_shape;

static inline bool gait_is_box(const gait_local_shape *shape)
{
    return shape->half_width > 0.0;
}

/* How far the shape reaches from an end of its axis, along a direction of unit length. */
static inline double gait_end_reach(const gait_local_shape *shape, gait_vec3 direction)
{
    if (!gait_is_box(shape)) return shape->radius;
    return shape->half_width * (fabs(direction.x) + fabs(direction.z)) +
           shape->radius * fabs(direction.y);
}

/* All that the shape covers on its way along `displacement`. */
static inline gait_bounds gait_swept_bounds(const gait_local_shape *shape, gait_vec3 displacement)
{
    gait_vec3 end = v3_add(shape->center, displacement);
    gait_bounds axis = {v3_min(shape->center, end), v3_max(shape->center, end)};
    axis.max.y += shape->length;
    double wide = gait_max(shape->radius, shape->half_width);
    gait_vec3 reach = v3(wide, shape->radius, wide);
    return (gait_bounds){v3_sub(axis.min, reach), v3_add(axis.max, reach)};
}

static inline gait_vec3 gait_level_part(gait_vec3 v)
{
    return v3(v.x, 0.0, v.z);
}

#endif
