#include "game/input_queue.h"

#include "base/math/vec3.h"
#include <string.h>

/* More than this many presses and releases between two ticks is a stuck game, not a player. */
enum { MAX_QUEUED_CHANGES = 32 };

static double clamp_axis(double value)
{
    return isnan(value) ? 0.0 : gait_clamp(value, -1.0, 1.0);
}

void gait_input_move(gait_input_queue *queue, double move_x, double move_y)
{
    queue->move_x = clamp_axis(move_x);
    queue->move_y = clamp_axis(move_y);
}

void gait_input_press(gait_input_queue *queue, int action, bool down)
{
    if (action < 0 || action >= GAIT_MAX_ACTIONS) return;
    uint8_t *changes = &queue->changes[action];
    bool was_down = (queue->down >> action & 1) != (*changes & 1);
    if (down == was_down) return;
    *changes = (uint8_t)(*changes < MAX_QUEUED_CHANGES ? *changes + 1 : *changes - 1);
    queue->waiting |= gait_action_bit(action);
}

void gait_input_hold(gait_input_queue *queue, gait_actions down)
{
    if (queue->waiting) memset(queue->changes, 0, sizeof queue->changes);
    queue->waiting = 0;
    queue->down = down;
}

gait_actions gait_input_take(gait_input_queue *queue)
{
    queue->down ^= queue->waiting;
    for (int action = 0; action < GAIT_MAX_ACTIONS && queue->waiting >> action; action++) {
        if (queue->changes[action] > 0 && --queue->changes[action] == 0) {
            queue->waiting &= ~gait_action_bit(action);
        }
    }
    return queue->down;
}
