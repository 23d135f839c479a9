#include "search/explore/play/struggle.h"

/* In seconds. Short pushes tap each action, and then long ones hold each. */
static const double SHORT_PUSH = 0.25, LONG_PUSH = 1.25;
enum { SHORT_PUSHES = 16 };

uint32_t gait_struggle_ticks(const gait_tracker *tracker, const gait_handling *handling)
{
    uint32_t actions = (uint32_t)__builtin_popcountll(handling->actions);
    return SHORT_PUSHES * gait_tracker_ticks(tracker, SHORT_PUSH) +
           (actions + 1) * gait_tracker_ticks(tracker, LONG_PUSH);
}

gait_route_step gait_struggle_step(const gait_tracker *tracker, const gait_handling *handling,
                                   double heading, uint32_t tick)
{
    uint32_t brief = gait_tracker_ticks(tracker, SHORT_PUSH), first_long = SHORT_PUSHES * brief;
    uint32_t length = tick < first_long ? brief : gait_tracker_ticks(tracker, LONG_PUSH);
    uint32_t since = tick < first_long ? tick : tick - first_long, push = since / length;
    uint32_t actions = (uint32_t)__builtin_popcountll(handling->actions);

    gait_steering steering = push < 8 ? handling->steering : (gait_steering)(push % GAIT_STEERINGS);
    gait_input input = gait_steer(tracker, steering, heading + 180.0 + 135.0 * push, 0);
    input.pitch = push < 8 ? 0.0 : push % 2 ? 60.0 : -60.0;
    input.down = handling->actions; /* all at once, after each alone */
    for (uint32_t skip = push % (actions + 1); skip > 0; skip--) input.down &= input.down - 1;
    input.down = input.down ? input.down & (0 - input.down) : handling->actions;
    if (tick < 2 * brief || since % length >= length - length / 5) input.down = 0;
    return gait_route_step_of(input);
}
