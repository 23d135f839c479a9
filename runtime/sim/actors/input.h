/* What a player asks for: analogue axes, a view direction and named actions. */
#ifndef GAIT_SIM_ACTORS_INPUT_H
#define GAIT_SIM_ACTORS_INPUT_H

#include <gait/base.h>

struct gait_game;

/* A game numbers actions as it meets their names, and never renumbers them. These come first. */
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

typedef struct {
    const char *name;
    const char *key; /* the style's choice, such as "e"; NULL for a built-in action's default */
    int number;
} gait_action;

/* The built-in actions, then the style's own by name. Returns how many. */
size_t gait_game_actions(const struct gait_game *game, gait_action actions[GAIT_MAX_ACTIONS]);

/* The number of an action that is built in or that the style binds, or else -1. */
int gait_game_action(const struct gait_game *game, const char *name);

/* Holds the axes until the next call. */
void gait_game_move(struct gait_game *game, double move_x, double move_y);

/* Reports a press or a release. Changes queue up, and each tick takes one for each action, so
 * every press reaches exactly one tick however ticks and frames fall. Repeats are ignored. */
void gait_game_press(struct gait_game *game, int action, bool down);

/* Sets what the next tick finds held, dropping queued changes: for after a pause. */
void gait_game_hold(struct gait_game *game, gait_actions down);

#endif
