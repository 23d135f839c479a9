#include "app/input/gui_feed.h"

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

void gait_gui_feed_begin_frame(gait_gui_feed *feed)
{
    feed->state.typed_count = 0;
    feed->full = gait_gui_awaits_keyboard();
    feed->placed = false;
}

bool gait_gui_feed_has_room(const gait_gui_feed *feed, gait_device_event event)
{
    gait_gui_input state = feed->state;
    bool would_overtake_text =
        state.typed_count > 0 && event.kind == GAIT_DEVICE_PRESS && flag_for(&state, event.code);
    return !feed->full && !would_overtake_text;
}

void gait_gui_feed_add(gait_gui_feed *feed, gait_device_event event)
{
    gait_gui_input *state = &feed->state;
    if (event.kind == GAIT_DEVICE_CHARACTER) {
        state->typed[state->typed_count++] = (uint32_t)event.code;
        feed->full = state->typed_count == GAIT_COUNT(state->typed);
        return;
    }
    bool *flag = flag_for(state, event.code), down = event.kind == GAIT_DEVICE_PRESS;
    if (!flag || *flag == down) return;
    *flag = down;
    feed->full = flag != &state->keys[GAIT_GUI_KEY_SHIFT]; /* which is for running, too */
    feed->placed = gait_button_is_mouse(event.code);
    if (feed->placed) state->pointer = (gait_gui_point){event.x, event.y};
}
