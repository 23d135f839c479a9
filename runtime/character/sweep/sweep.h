/* The first surface that a capsule meets along a line. */
#ifndef GAIT_CHARACTER_SWEEP_SWEEP_H
#define GAIT_CHARACTER_SWEEP_SWEEP_H

#include "character/sweep/mover.h"

typedef struct {
    double t; /* the share of the way that is free */
    gait_closest closest;
    gait_surface surface;
} gait_mover_hit;

/* What becomes of a surface that the capsule already overlaps. One that its axis is in never stops
 * it. */
typedef enum {
    GAIT_NO_DEEPER, /* it stops any move into it */
    GAIT_AXIS_ONLY, /* it stops only the axis */
} gait_overlap_rule;

GAIT_DECLARE_KERNEL(bool, gait_mover_sweep, gait_mover *mover, const gait_local_capsule *capsule,
                    const gait_vec3 *displacement, gait_overlap_rule rule, gait_mover_hit *hit);
GAIT_DECLARE_KERNEL(bool, gait_mover_sweep_surface, gait_mover *mover,
                    const gait_local_capsule *capsule, gait_vec3 displacement,
                    const gait_surface *surface);

/* Moves nothing. A surface that the capsule would only graze is no hit. */
static inline bool gait_mover_sweep(gait_mover *mover, const gait_local_capsule *capsule,
                                    gait_vec3 displacement, gait_overlap_rule rule,
                                    gait_mover_hit *hit)
{
    return GAIT_PICK_KERNEL(mover->character->world->vectors,
                            gait_mover_sweep)(mover, capsule, &displacement, rule, hit);
}

/* The same against one surface. */
static inline bool gait_mover_sweep_surface(gait_mover *mover, const gait_local_capsule *capsule,
                                            gait_vec3 displacement, const gait_surface *surface)
{
    return GAIT_PICK_KERNEL(mover->character->world->vectors,
                            gait_mover_sweep_surface)(mover, capsule, displacement, surface);
}

/* Moves the mover's capsule as far as it can go. True if it was stopped. */
static inline bool gait_advance(gait_mover *mover, gait_vec3 displacement, gait_overlap_rule rule,
                                gait_mover_hit *hit)
{
    bool stopped = gait_mover_sweep(mover, &mover->capsule, displacement, rule, hit);
    mover->capsule.center = v3_along(mover->capsule.center, displacement, stopped ? hit->t : 1.0);
    return stopped;
}

#endif
