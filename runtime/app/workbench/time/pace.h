/* Turns frames of any length into whole ticks. */
#ifndef GAIT_APP_WORKBENCH_TIME_PACE_H
#define GAIT_APP_WORKBENCH_TIME_PACE_H

#include "base/math/vec3.h"

/* After a longer frame the game falls behind the clock, where catching up would be a lurch. */
#define GAIT_LONGEST_FRAME 0.25

/* How many ticks are due. `owed` keeps the fraction left over, which is the frame's blend. */
static inline int gait_pace_ticks(double *owed, double seconds, double rate)
{
    *owed += gait_clamp(seconds, 0.0, GAIT_LONGEST_FRAME) * rate;
    double whole = floor(*owed + 1e-9); /* sixty sixtieths are one */
    *owed = gait_max(*owed - whole, 0.0);
    return (int)whole;
}

#endif
