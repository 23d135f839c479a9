/* The strip of keys along the bottom: those that matter now, as they are really bound. */
#ifndef GAIT_APP_INPUT_KEY_HINTS_H
#define GAIT_APP_INPUT_KEY_HINTS_H

#include "app/input/controls.h"
#include "platform/window/window.h"
#include "ui/toolkit/gui.h"

/* What decides which keys are shown, and what they are called. */
typedef struct {
    const gait_controls *controls;
    const gait_window *window; /* may be NULL */
    gait_actions used;         /* by the style and the camera */
    bool uses_pad;
    bool paused, replaying, free_camera, tunable, has_mouse;
} gait_key_hints;

/* Cuts the room that it uses off the bottom of `area`. */
void gait_key_hints_draw(const gait_key_hints *hints, gait_rect *area);

/* Empty if the tool has no button. */
gait_button_label gait_key_hints_label(const gait_key_hints *hints, gait_tool tool);

#endif
