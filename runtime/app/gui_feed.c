#include "app/gui_feed.h"

#include <string.h>

static bool *flag_for(gait_gui_input *state, gait_button button)
{
    switch (button) {
    case GAIT_MOUSE_LEFT: return &state->buttons[0];
    case GAIT_MOUSE_RIGHT: return &state->buttons[1];
    case GAIT_KEY_LEFT: return &state->keys[GAIT_GUI_KEY_LEFT];
    case GAIT_KEY_RIGHT: return &state->keys[GAIT_GUI_KEY_RIGHT];
    case GAIT_KEY_HOME: return &state->keys[GAIT_GUI_KEY_HOME];
    case GAIT_KEY_END: return &state->keys[GAIT_GUI_KEY_END];
    case GAIT_KEY_DELETE: return &state->keys[GAIT_GUI_KEY_DELETE];
    case GAIT_KEY_BACKSPACE: return &state->keys[GAIT_GUI_KEY_BACKSPACE];
    case GAIT_KEY_ENTER:
    case GAIT_KEY_KEYPAD_ENTER: return &state->keys[GAIT_GUI_KEY_ENTER];
    case GAIT_KEY_ESCAPE: return &state->keys[GAIT_GUI_KEY_ESCAPE];
    case 'A': return &state->keys[GAIT_GUI_KEY_A];
    case GAIT_KEY_LEFT_SHIFT:
    case GAIT_KEY_RIGHT_SHIFT: return &state->keys[GAIT_GUI_KEY_SHIFT];
    case GAIT_KEY_LEFT_CTRL:
    case GAIT_KEY_RIGHT_CTRL: return &state->keys[GAIT_GUI_KEY_CTRL];
    default: return NULL;
    }
}

void gait_gui_feed_add(gait_gui_feed *feed, gait_device_event event)
{
    bool is_button = event.kind == GAIT_DEVICE_PRESS || event.kind == GAIT_DEVICE_RELEASE;
    bool *flag = is_button ? flag_for(&feed->state, event.code) : NULL;
    if (!flag && event.kind != GAIT_DEVICE_CHARACTER) return;
    if (feed->count == GAIT_COUNT(feed->queue)) *feed = (gait_gui_feed){0}; /* nothing sticks */
    feed->queue[feed->count++] = event;
}

/* Returns whether the frame can take another event. */
static bool apply(gait_gui_input *state, gait_device_event event)
{
    if (event.kind == GAIT_DEVICE_CHARACTER) {
        state->typed[state->typed_count++] = (uint32_t)event.code;
        return state->typed_count < GAIT_COUNT(state->typed);
    }
    bool *flag = flag_for(state, event.code), down = event.kind == GAIT_DEVICE_PRESS;
    if (*flag == down) return true;
    *flag = down;
    if (gait_button_is_mouse(event.code)) state->pointer = (gait_point){event.x, event.y};
    return false;
}

gait_gui_input gait_gui_feed_take(gait_gui_feed *feed, gait_point pointer)
{
    gait_gui_input *state = &feed->state;
    state->typed_count = 0;
    if (feed->count == 0) state->pointer = pointer;

    size_t used = 0;
    while (used < feed->count) {
        gait_device_event event = feed->queue[used];
        bool would_overtake_text = event.kind != GAIT_DEVICE_CHARACTER && state->typed_count > 0;
        if (would_overtake_text) break;
        used++;
        if (!apply(state, event)) break;
    }
    feed->count -= used;
    memmove(feed->queue, feed->queue + used, feed->count * sizeof feed->queue[0]);
    return *state;
}
