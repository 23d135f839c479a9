/* Hands device events to the interface, which sees only what is down in each frame. A frame takes
 * one change, and the rest wait, so that a quick click or drag survives a slow frame. */
#ifndef GAIT_APP_GUI_FEED_H
#define GAIT_APP_GUI_FEED_H

#include "platform/devices.h"
#include "ui/gui.h"

/* All zero is ready. */
typedef struct {
    gait_device_event queue[256];
    size_t count;
    gait_gui_input state;
} gait_gui_feed;

/* Ignores what the interface has no use for. */
void gait_gui_feed_add(gait_gui_feed *feed, gait_device_event event);

/* This frame's buttons, keys, text and pointer. `pointer` is where it is now. */
gait_gui_input gait_gui_feed_take(gait_gui_feed *feed, gait_point pointer);

#endif
