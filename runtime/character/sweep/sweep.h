/* The first surface that a shape meets along a line. */
#ifndef GAIT_CHARACTER_SWEEP_SWEEP_H
#define GAIT_CHARACTER_SWEEP_SWEEP_H

#include "character/geometry/closest.h"
#include "character/nearby/nearby.h"
#include "character/tolerances.h"

typedef struct {
    double t; /* the share of the way that is free */
    gait_closest closest;
    gait_surface surface;
} gait_surface_hit;

/* What becomes of a surface that the shape already overlaps. One that its axis is in never stops
 * it. */
typedef enum {
    GAIT_NO_DEEPER, /* it stops any move into it */
    GAIT_AXIS_ONLY, /* it stops only the axis */
} gait_overlap_rule;

/* The first hit among the nearby surfaces. A surface that would only be grazed is no hit. */
GAIT_DECLARE_KERNEL(bool, gait_sweep_capsule, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_shape *shape, const gait_vec3 *displacement,
                    gait_overlap_rule rule, gait_surface_hit *hit);
GAIT_DECLARE_KERNEL(bool, gait_sweep_box, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_shape *box, const gait_vec3 *displacement,
                    gait_overlap_rule rule, gait_surface_hit *hit);

/* Whether the same sweep would hit one given surface. */
GAIT_DECLARE_KERNEL(bool, gait_capsule_hits, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_shape *shape, gait_vec3 displacement,
                    const gait_surface *surface);
GAIT_DECLARE_KERNEL(bool, gait_box_hits, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_shape *box, gait_vec3 displacement,
                    const gait_surface *surface);

#endif
