/* Sends each device event to the interface or the controller, or hands it back as a command. */
#ifndef GAIT_APP_INPUT_ROUTER_H
#define GAIT_APP_INPUT_ROUTER_H

#include "app/input/controller.h"
#include "app/input/event_queue.h"
#include "app/input/gui_feed.h"
#include "platform/settings/settings.h"

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    gait_event_queue *events;
    gait_controller *controller;
    gait_toasts *toasts;

    gait_gui_feed feed;
    bool captured; /* the cursor is hidden, and the mouse looks around */
    bool uses_pad; /* the last press was on a gamepad */
} gait_router;

/* What else decides where a press goes. */
typedef struct {
    bool live;      /* the game is being played, so the controller may have the mouse */
    bool rebinding; /* the menu is waiting for a button */
} gait_input_focus;

typedef struct {
    enum { GAIT_INPUT_NOTHING, GAIT_INPUT_TOOL, GAIT_INPUT_ESCAPE, GAIT_INPUT_REBIND } kind;
    gait_tool tool;     /* of GAIT_INPUT_TOOL */
    gait_button button; /* of GAIT_INPUT_REBIND */
} gait_input_command;

void gait_router_begin_frame(gait_router *router);

/* Routes the oldest event. False if there is none, or if it must wait for the next frame. */
bool gait_router_next(gait_router *router, gait_input_focus focus, gait_input_command *command);

/* What the mouse, the wheel and the right stick ask of a camera in this frame. */
gait_frame_input gait_router_look(const gait_router *router, const gait_devices *devices,
                                  const gait_settings *settings, double dt);

/* For a key that opens a text box: drops its character, and has later keys wait for the box. */
void gait_router_await_typing(gait_router *router);

#endif
