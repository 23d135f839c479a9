/* What a player asks for: analogue axes, a view direction and named actions. */
#ifndef GAIT_SIM_SCRIPTS_INPUT_H
#define GAIT_SIM_SCRIPTS_INPUT_H

#include <gait/world.h>

/* A simulation numbers actions as it meets their names, and never renumbers them. These come first.
 */
enum {
    GAIT_ACTION_JUMP,
    GAIT_ACTION_RUN,
    GAIT_ACTION_CROUCH,
    GAIT_ACTION_FIRE,
    GAIT_ACTION_DASH,
    GAIT_ACTION_FREE_CURSOR,
    GAIT_BUILTIN_ACTIONS,
    GAIT_MAX_ACTIONS = 64,
    GAIT_ACTION_NAME_SIZE = 32
};

/* A bit for each action, by its number. */
typedef uint64_t gait_actions;

static inline gait_actions gait_action_bit(int action)
{
    return (gait_actions)1 << action;
}

/* All that one tick is told. */
typedef struct {
    double move_x, move_y; /* right and forward, from -1 to 1 */
    double yaw, pitch;
    gait_actions down;
} gait_input;

/* What one drawn frame is told. */
typedef struct {
    double look_x, look_y; /* mouse counts since the last frame; right and down are positive */
    double scroll;         /* notches; away from the hand is positive */
    gait_actions down;
} gait_frame_input;

/* Makes `sum` stand for both frames. */
static inline void gait_frame_input_add(gait_frame_input *sum, const gait_frame_input *more)
{
    sum->look_x += more->look_x;
    sum->look_y += more->look_y;
    sum->scroll += more->scroll;
    sum->down |= more->down;
}

/* What a script's `input` holds. */
typedef struct {
    gait_input now;
    gait_actions before; /* down in the tick or frame before */
    gait_actions known;
    gait_actions asked; /* that scripts have asked about; for hints, and no part of the state */
    double look_x, look_y, scroll;
    gait_collider_id character; /* whose basis it is in */
} gait_script_input;

#endif
