/* What the hands did since the last frame. Buttons come as events in their order, because asking
 * which are down once a frame misses short taps. */
#ifndef GAIT_PLATFORM_INPUT_DEVICES_H
#define GAIT_PLATFORM_INPUT_DEVICES_H

#include "base/memory/array.h"
#include "base/text/path.h"
#include "platform/input/buttons.h"

typedef enum {
    GAIT_DEVICE_PRESS,
    GAIT_DEVICE_RELEASE,
    GAIT_DEVICE_CHARACTER,
    GAIT_DEVICE_FOCUS_LOST,
    GAIT_DEVICE_PAD_PLUGGED,
    GAIT_DEVICE_PAD_UNPLUGGED,
} gait_device_event_kind;

typedef struct {
    gait_device_event_kind kind;
    int code;   /* a button, a Unicode code point, or a gamepad's slot */
    float x, y; /* where the pointer was */
} gait_device_event;

typedef struct {
    double x, y; /* right and up are positive; no longer than 1 */
} gait_stick;

/* All zero is idle. */
typedef struct {
    GAIT_ARRAY(gait_device_event) events;
    bool down[GAIT_BUTTON_COUNT];
    float pointer_x, pointer_y; /* in framebuffer pixels, while the cursor is free */
    double look_x, look_y;      /* mouse counts while it is captured; right and down positive */
    double scroll;              /* notches, away from the hand positive */
    gait_stick move_stick, look_stick;
    gait_path dropped; /* a file dropped on the window, or empty */
} gait_devices;

/* Forgets the last frame's events and motion. What is held stays held. */
void gait_devices_begin_frame(gait_devices *devices);

/* Puts what has gathered in `pending` into `frame`, and begins a new frame in `pending`. */
void gait_devices_hand_over(gait_devices *pending, gait_devices *frame);

void gait_devices_add_event(gait_devices *devices, gait_device_event_kind kind, int code);

/* Adds a press or a release, if that is a change. */
void gait_devices_set_button(gait_devices *devices, gait_button button, bool down);

/* Releases everything: the window will not hear of releases that happen elsewhere. */
void gait_devices_lose_focus(gait_devices *devices);

void gait_devices_free(gait_devices *devices);

#endif
