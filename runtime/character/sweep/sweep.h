/* The first surface that a capsule meets along a line. */
#ifndef GAIT_CHARACTER_SWEEP_SWEEP_H
#define GAIT_CHARACTER_SWEEP_SWEEP_H

#include "character/geometry/closest.h"
#include "character/sweep/nearby.h"

/* All that sweeps and walks need to know of a character's settings. The last three are shares of
 * the skin: the mover itself works at the full radius. */
typedef struct {
    double min_up; /* the least `y` of a walkable normal */
    double step, skin;
    double contact; /* a smaller gap is contact */
    double graze;   /* a sweep ignores what it would enter by less, so seams are never felt */
    double deep;    /* a deeper overlap is got out of */
} gait_limits;

typedef struct {
    double t; /* the share of the way that is free */
    gait_closest closest;
    gait_surface surface;
} gait_surface_hit;

/* What becomes of a surface that the capsule already overlaps. One that its axis is in never stops
 * it. */
typedef enum {
    GAIT_NO_DEEPER, /* it stops any move into it */
    GAIT_AXIS_ONLY, /* it stops only the axis */
} gait_overlap_rule;

GAIT_DECLARE_KERNEL(bool, gait_sweep_nearby, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_capsule *capsule, const gait_vec3 *displacement,
                    gait_overlap_rule rule, gait_surface_hit *hit);
/* Whether the same sweep would hit this one surface. */
GAIT_DECLARE_KERNEL(bool, gait_sweep_hits_surface, gait_nearby *nearby, const gait_limits *limits,
                    const gait_local_capsule *capsule, gait_vec3 displacement,
                    const gait_surface *surface);

#endif
