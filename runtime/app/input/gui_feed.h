/* Hands device events to the interface, which sees only what is down in each frame. So a frame
 * takes one change, and later events wait: a quick click or drag survives a slow frame. */
#ifndef GAIT_APP_INPUT_GUI_FEED_H
#define GAIT_APP_INPUT_GUI_FEED_H

#include "platform/input/devices.h"
#include "ui/toolkit/gui.h"

/* All zero is ready. */
typedef struct {
    gait_gui_input state;
    bool full;   /* this frame has had its change */
    bool placed; /* the pointer is where that change happened, which may not be where it is now */
} gait_gui_feed;

void gait_gui_feed_begin_frame(gait_gui_feed *feed);

/* False if the event, and all after it, must wait for the next frame. */
bool gait_gui_feed_has_room(const gait_gui_feed *feed, gait_device_event event);

/* Ignores what the interface has no use for. */
void gait_gui_feed_add(gait_gui_feed *feed, gait_device_event event);

#endif
