/* Presses and releases on their way from frames to ticks. */
#ifndef GAIT_GAME_INPUT_QUEUE_H
#define GAIT_GAME_INPUT_QUEUE_H

#include "sim/scripts/input.h"

/* All zero has nothing held. */
typedef struct {
    double move_x, move_y;
    gait_actions down;                 /* as the latest tick found them */
    gait_actions waiting;              /* those with changes in the queue */
    uint8_t changes[GAIT_MAX_ACTIONS]; /* how many */
} gait_input_queue;

/* Holds the axes until the next call. */
void gait_input_move(gait_input_queue *queue, double move_x, double move_y);

/* Reports a press or a release. Changes queue up, and each tick takes one for each action, so
 * every press reaches exactly one tick however ticks and frames fall. Repeats are ignored, and so
 * is an `action` of -1. */
void gait_input_press(gait_input_queue *queue, int action, bool down);

/* Sets what the next tick finds held, dropping queued changes: for after a pause. */
void gait_input_hold(gait_input_queue *queue, gait_actions down);

/* What the next tick gets. Takes one change of each action from the queue. */
gait_actions gait_input_take(gait_input_queue *queue);

#endif
