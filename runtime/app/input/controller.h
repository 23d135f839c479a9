/* Turns the buttons that the interface did not take into the player's moves and actions. */
#ifndef GAIT_APP_INPUT_CONTROLLER_H
#define GAIT_APP_INPUT_CONTROLLER_H

#include "app/input/controls.h"
#include "game/game.h"
#include "platform/input/devices.h"
#include "ui/hud/toasts.h"

/* Set the first group of fields, and leave the rest zero. */
typedef struct {
    gait_game *game;
    const gait_bindings *bindings; /* the user's own */
    gait_toasts *toasts;
    bool spectating;  /* a recording drives the game, so nothing is sent to it */
    bool wants_mouse; /* it gets the mouse whenever the game is being played */

    gait_controls controls;
    uint64_t controls_source; /* a hash of what they were built from */
    bool held[GAIT_BUTTON_COUNT];
    bool tapped[GAIT_MOVE_COUNT]; /* since the last tick */
    gait_stick stick;
} gait_controller;

/* Builds the controls anew if the style's actions or the user's bindings have changed. */
void gait_controller_refresh(gait_controller *controller);

/* Returns the control of the tool that this press asks for, or NULL. */
const gait_control *gait_controller_set_button(gait_controller *controller, gait_button button,
                                               bool down);

/* Sends the game the sum of the move keys and this stick. Call it once a frame. */
void gait_controller_steer(gait_controller *controller, gait_stick stick);

/* A tap of a move key counts as held until a tick has seen it, however short it was. */
void gait_controller_note_tick(gait_controller *controller);

/* After a time in which no tick ran, forgets the presses made meanwhile and keeps what is held. */
void gait_controller_resync(gait_controller *controller);

bool gait_controller_is_held(const gait_controller *controller, gait_control_kind kind, int number);
gait_actions gait_controller_actions(const gait_controller *controller); /* those held */
gait_stick gait_controller_move(const gait_controller *controller);

#endif
