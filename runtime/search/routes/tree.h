/* Routes that share their beginnings. A search keeps a state as the inputs that lead to it, which
 * take a few bytes and mean the same in any thread's simulation. Legs never change once made. */
#ifndef GAIT_SEARCH_ROUTES_TREE_H
#define GAIT_SEARCH_ROUTES_TREE_H

#include "search/routes/route.h"

/* The state some ticks along a leg. All zero is the start of the game. */
typedef struct {
    const struct gait_leg *leg;
    uint32_t ticks;
} gait_route_point;

typedef struct gait_leg {
    gait_route_point from;
    uint32_t ticks_before;
    uint64_t number; /* no other leg has it */
    const gait_route_step *steps;
} gait_leg;

/* Ticks from the start of the game. */
static inline uint32_t gait_point_depth(gait_route_point point)
{
    return point.leg ? point.leg->ticks_before + point.ticks : 0;
}

/* Replaces `route` with the inputs that lead to `point`. False if there is no memory. */
bool gait_route_to(gait_route_point point, gait_route *route);

#endif
