/* Inputs that push in every direction with every action in turn, to learn whether a player is
 * stuck. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_STRUGGLE_H
#define GAIT_SEARCH_EXPLORE_PLAY_STRUGGLE_H

#include "search/explore/play/steering.h"

/* The first push is away from `heading`. `tick` counts from 0 up to gait_struggle_ticks. */
gait_route_step gait_struggle_step(const gait_tracker *tracker, const gait_handling *handling,
                                   double heading, uint32_t tick);
uint32_t gait_struggle_ticks(const gait_tracker *tracker, const gait_handling *handling);

#endif
