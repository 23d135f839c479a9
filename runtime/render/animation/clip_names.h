/* What a clip's name says that it is, for measuring a figure. Which clips play is up to scripts. */
#ifndef GAIT_RENDER_ANIMATION_CLIP_NAMES_H
#define GAIT_RENDER_ANIMATION_CLIP_NAMES_H

#include <stdbool.h>

/* "Idle" or "Breathing Idle", but not "Falling Idle". */
bool gait_clip_is_standing(const char *name);

/* "Walking" or "FastRun", but not "Walk_Backward" or "Run Left". */
bool gait_clip_goes_forward(const char *name);

#endif
