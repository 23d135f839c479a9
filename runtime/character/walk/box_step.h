/* Whether a box can step onto what it has hit. */
#ifndef GAIT_CHARACTER_WALK_BOX_STEP_H
#define GAIT_CHARACTER_WALK_BOX_STEP_H

#include "character/walk/height.h"

typedef enum {
    GAIT_TOP_NONE,
    GAIT_TOP_FOUND,
    GAIT_TOP_ASIDE, /* all that is straight ahead is steep but low, as on the flank of a stone */
} gait_box_top;

/* The box must be at the hit. If one is found, `top` is where its underside would rest. */
gait_box_top gait_find_box_step(gait_mover *mover, const gait_step_context *context,
                                const gait_surface_hit *hit, gait_ground *top);

#endif
