#include "platform/input/devices.h"

void gait_devices_begin_frame(gait_devices *devices)
{
    devices->events.count = 0;
    devices->look_x = devices->look_y = devices->scroll = 0.0;
    devices->dropped.text[0] = '\0';
}

/* The two lists of events trade places, so that neither is copied or shared. */
void gait_devices_hand_over(gait_devices *pending, gait_devices *frame)
{
    gait_devices old = *frame;
    *frame = *pending;
    pending->events = old.events;
    gait_devices_begin_frame(pending);
}

void gait_devices_add_event(gait_devices *devices, gait_device_event_kind kind, int code)
{
    gait_device_event event = {kind, code, devices->pointer_x, devices->pointer_y};
    (void)gait_array_push(NULL, &devices->events, event); /* with no memory, it is dropped */
}

void gait_devices_set_button(gait_devices *devices, gait_button button, bool down)
{
    if (button <= GAIT_BUTTON_NONE || button >= GAIT_BUTTON_COUNT) return;
    if (devices->down[button] == down) return;
    devices->down[button] = down;
    gait_devices_add_event(devices, down ? GAIT_DEVICE_PRESS : GAIT_DEVICE_RELEASE, button);
}

void gait_devices_lose_focus(gait_devices *devices)
{
    for (gait_button button = 0; button < GAIT_BUTTON_COUNT; button++) {
        gait_devices_set_button(devices, button, false);
    }
    devices->move_stick = devices->look_stick = (gait_stick){0};
    gait_devices_add_event(devices, GAIT_DEVICE_FOCUS_LOST, 0);
}

void gait_devices_free(gait_devices *devices)
{
    gait_array_free(NULL, &devices->events);
}
