/* Where ticks fall on the timeline's track and its lanes. */
#ifndef GAIT_UI_TIMELINE_RULER_H
#define GAIT_UI_TIMELINE_RULER_H

#include "base/math/vec3.h"
#include "game/history/timeline.h"

typedef struct {
    float x, width;
    gait_timeline reach;
    double left, ticks; /* the tick at the left edge, and how many the width spans */
} gait_ruler;

/* It stops at the ends. */
static inline float gait_ruler_x(const gait_ruler *ruler, double tick)
{
    return ruler->x + (float)gait_clamp((tick - ruler->left) / ruler->ticks, 0, 1) * ruler->width;
}

static inline uint64_t gait_ruler_tick(const gait_ruler *ruler, float x)
{
    /* A little past an end it goes on, so that scrubbing there scrolls at a pace one can follow. */
    double along = gait_clamp((double)(x - ruler->x), -12.0, (double)ruler->width + 12.0);
    double tick = ruler->left + along / (double)ruler->width * ruler->ticks;
    return (uint64_t)gait_clamp(round(tick), (double)ruler->reach.first, (double)ruler->reach.last);
}

#endif
