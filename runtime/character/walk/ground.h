/* Whether what the capsule has hit is ground, a step, or neither. */
#ifndef GAIT_CHARACTER_WALK_GROUND_H
#define GAIT_CHARACTER_WALK_GROUND_H

#include "character/sweep/sweep.h"

/* What heights are measured from. */
typedef struct {
    gait_footing footing; /* the ground last stood or stepped on in this piece of the move */
    gait_vec3 feet;       /* where they were when the piece began */
    bool from_air;        /* it has not been on the ground in this move */
    bool may_step;
} gait_stance;

typedef enum {
    GAIT_WALL,   /* gives no footing and no lift */
    GAIT_GROUND, /* met at a walkable angle */
    GAIT_STEP,   /* met steeply, but with a top that is in reach */
} gait_verdict;

/* How `normal` leans away from `ground`: level, and square to the line where their planes meet. */
static inline gait_vec3 gait_lean(gait_vec3 normal, gait_vec3 ground)
{
    return gait_level_part(v3_along(normal, ground, -normal.y / ground.y));
}

/* Judges an edge, or a steep face. Fills `footing` unless it is a wall; a step's point is its top.
 */
gait_verdict gait_judge_ledge(gait_mover *mover, const gait_stance *stance,
                              const gait_strike *strike, gait_footing *footing);

/* The capsule must be where it struck. */
static inline gait_verdict gait_judge(gait_mover *mover, const gait_stance *stance,
                                      const gait_strike *strike, gait_footing *footing)
{
    const gait_closest *touch = &strike->touch;
    const gait_surface *surface = &strike->surface;
    bool broad = touch->on_face || (surface->round && surface->radius >= mover->capsule.radius);
    if (!broad || touch->normal.y < mover->character->min_up) {
        return gait_judge_ledge(mover, stance, strike, footing);
    }
    *footing = (gait_footing){touch->point, touch->normal, .slot = surface->slot};
    return GAIT_GROUND;
}

/* Whether a ceiling would keep the character from standing with its feet at `feet`. */
bool gait_is_under_ceiling(gait_mover *mover, gait_vec3 feet);

#endif
