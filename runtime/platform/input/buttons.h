/* Everything that is either up or down, under one numbering: keys, mouse and gamepad buttons.
 * A key is a place on the keyboard, named after the US layout, so WASD stays a cluster on any. */
#ifndef GAIT_PLATFORM_INPUT_BUTTONS_H
#define GAIT_PLATFORM_INPUT_BUTTONS_H

#include "base/error.h"

/* Keys have GLFW's numbers, so 'A' to 'Z' and '0' to '9' are themselves. */
typedef int gait_button;

enum {
    GAIT_BUTTON_NONE = 0,
    GAIT_KEY_ESCAPE = 256,
    GAIT_KEY_ENTER,
    GAIT_KEY_TAB,
    GAIT_KEY_BACKSPACE,
    GAIT_KEY_INSERT,
    GAIT_KEY_DELETE,
    GAIT_KEY_RIGHT,
    GAIT_KEY_LEFT,
    GAIT_KEY_DOWN,
    GAIT_KEY_UP,
    GAIT_KEY_HOME = 268,
    GAIT_KEY_END,
    GAIT_KEY_KEYPAD_ENTER = 335,
    GAIT_KEY_LEFT_SHIFT = 340,
    GAIT_KEY_LEFT_CTRL,
    GAIT_KEY_RIGHT_SHIFT = 344,
    GAIT_KEY_RIGHT_CTRL,
    GAIT_MOUSE_LEFT = 350,
    GAIT_MOUSE_RIGHT,
    GAIT_MOUSE_LAST = GAIT_MOUSE_LEFT + 7,
    GAIT_PAD_A, /* GLFW's 15 gamepad buttons, in its order */
    GAIT_PAD_B,
    GAIT_PAD_UP = GAIT_PAD_A + 11,
    GAIT_PAD_RIGHT,
    GAIT_PAD_DOWN,
    GAIT_PAD_LEFT,
    GAIT_PAD_LEFT_TRIGGER,
    GAIT_PAD_RIGHT_TRIGGER,
    GAIT_BUTTON_COUNT
};

static inline bool gait_button_is_mouse(gait_button button)
{
    return button >= GAIT_MOUSE_LEFT && button <= GAIT_MOUSE_LAST;
}

static inline bool gait_button_is_pad(gait_button button)
{
    return button >= GAIT_PAD_A;
}

/* As settings and styles write it, such as "left_shift". NULL if it has no name. */
const char *gait_button_name(gait_button button);

/* Ignores case. The error suggests the closest name. */
bool gait_button_find(const char *name, gait_button *button, gait_error *error);

typedef struct {
    char text[24];
} gait_button_label;

/* As the key help shows it, such as "Shift". */
gait_button_label gait_button_default_label(gait_button button);

#endif
