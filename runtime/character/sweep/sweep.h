/* The first surface that a capsule meets along a line. */
#ifndef GAIT_CHARACTER_SWEEP_SWEEP_H
#define GAIT_CHARACTER_SWEEP_SWEEP_H

#include "character/sweep/mover.h"

typedef struct {
    double t; /* the share of the way that is free */
    gait_closest touch;
    gait_surface surface;
} gait_strike;

/* What becomes of a surface that the capsule already overlaps. One that its axis is in never stops
 * it. */
typedef enum {
    GAIT_NO_DEEPER, /* it stops any move into it */
    GAIT_AXIS_ONLY, /* it stops only the axis */
} gait_overlap_rule;

GAIT_DECLARE_KERNEL(bool, gait_mover_sweep, gait_mover *mover, const gait_upright *capsule,
                    const gait_vec3 *displacement, gait_overlap_rule rule, gait_strike *strike);
GAIT_DECLARE_KERNEL(bool, gait_sweep_meets, gait_mover *mover, const gait_upright *capsule,
                    gait_vec3 displacement, const gait_surface *surface);

/* Moves nothing. A surface that the capsule would only graze is no hit. */
static inline bool gait_mover_sweep(gait_mover *mover, const gait_upright *capsule,
                                    gait_vec3 displacement, gait_overlap_rule rule,
                                    gait_strike *strike)
{
    return GAIT_PICK_KERNEL(mover->character->world->vectors,
                            gait_mover_sweep)(mover, capsule, &displacement, rule, strike);
}

/* The same against one surface. */
static inline bool gait_sweep_meets(gait_mover *mover, const gait_upright *capsule,
                                    gait_vec3 displacement, const gait_surface *surface)
{
    return GAIT_PICK_KERNEL(mover->character->world->vectors,
                            gait_sweep_meets)(mover, capsule, displacement, surface);
}

/* Moves the mover's capsule as far as it can go. True if it was stopped. */
static inline bool gait_advance(gait_mover *mover, gait_vec3 displacement, gait_overlap_rule rule,
                                gait_strike *strike)
{
    bool stopped = gait_mover_sweep(mover, &mover->capsule, displacement, rule, strike);
    mover->capsule.center =
        v3_along(mover->capsule.center, displacement, stopped ? strike->t : 1.0);
    return stopped;
}

#endif
