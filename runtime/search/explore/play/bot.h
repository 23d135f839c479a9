/* A bot turns a policy and a target into each tick's input. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_BOT_H
#define GAIT_SEARCH_EXPLORE_PLAY_BOT_H

#include "search/explore/play/policy.h"

/* In cells: this far outside the level it lets go, to see whether it comes back or flies on. */
#define GAIT_LETS_GO_BEYOND 40.0

/* Set the first three, and leave the rest zero. The target may be moved at any time. */
typedef struct {
    gait_policy policy;
    gait_steering steering;
    gait_vec3 target;

    uint32_t ticks, waited;
    bool arrived; /* it has passed the target, and keeps its heading */
    double heading, pitch;
    double cells_left; /* to the target, on the level */
    double side;       /* that it is strafing to: 1 for left */

    struct {
        uint32_t press, release; /* ticks; it is idle once both are past */
        bool spent;              /* until it next lands */
    } rules[GAIT_MAX_PRESS_RULES];

    uint32_t wall_ticks; /* counts down from the last wall met in the air */
    gait_vec3 wall;      /* its normal */
    bool bounced;
} gait_bot;

gait_route_step gait_bot_step(gait_bot *bot, const gait_tracker *tracker);

#endif
