#include "platform/input/buttons.h"

#include "base/memory/memory.h"
#include "base/text/text.h"
#include <GLFW/glfw3.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

_Static_assert(GAIT_KEY_UP == GLFW_KEY_UP && GAIT_KEY_END == GLFW_KEY_END &&
                   GAIT_KEY_KEYPAD_ENTER == GLFW_KEY_KP_ENTER &&
                   GAIT_KEY_RIGHT_CTRL == GLFW_KEY_RIGHT_CONTROL && GAIT_MOUSE_LEFT > GLFW_KEY_LAST,
               "keys have GLFW's numbers");
_Static_assert(GAIT_PAD_LEFT - GAIT_PAD_A == GLFW_GAMEPAD_BUTTON_LAST,
               "gamepad buttons have GLFW's order");

/* Buttons with consecutive numbers, from `first` up to a NULL name. */
typedef struct {
    gait_button first;
    const char *names[27];
} button_run;

static const button_run RUNS[] = {
    {GLFW_KEY_SPACE, {"space"}},
    {GLFW_KEY_APOSTROPHE, {"apostrophe"}},
    {GLFW_KEY_COMMA,
     {"comma", "minus", "period", "slash", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}},
    {GLFW_KEY_SEMICOLON, {"semicolon"}},
    {GLFW_KEY_EQUAL, {"equal"}},
    {GLFW_KEY_A, {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
                  "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"}},
    {GLFW_KEY_LEFT_BRACKET, {"left_bracket", "backslash", "right_bracket"}},
    {GLFW_KEY_GRAVE_ACCENT, {"grave"}},
    {GLFW_KEY_WORLD_1, {"world_1", "world_2"}},
    {GLFW_KEY_ESCAPE,
     {"escape", "enter", "tab", "backspace", "insert", "delete", "right", "left", "down", "up",
      "page_up", "page_down", "home", "end"}},
    {GLFW_KEY_CAPS_LOCK, {"caps_lock", "scroll_lock", "num_lock", "print_screen", "pause"}},
    {GLFW_KEY_F1, {"f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"}},
    {GLFW_KEY_KP_0,
     {"keypad_0", "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6",
      "keypad_7", "keypad_8", "keypad_9", "keypad_decimal", "keypad_divide", "keypad_multiply",
      "keypad_minus", "keypad_plus", "keypad_enter", "keypad_equal"}},
    {GLFW_KEY_LEFT_SHIFT,
     {"left_shift", "left_ctrl", "left_alt", "left_super", "right_shift", "right_ctrl", "right_alt",
      "right_super", "menu"}},
    {GAIT_MOUSE_LEFT,
     {"mouse_left", "mouse_right", "mouse_middle", "mouse_4", "mouse_5", "mouse_6", "mouse_7",
      "mouse_8"}},
    {GAIT_PAD_A,
     {"pad_a", "pad_b", "pad_x", "pad_y", "pad_left_bumper", "pad_right_bumper", "pad_back",
      "pad_start", "pad_guide", "pad_left_stick", "pad_right_stick", "pad_up", "pad_right",
      "pad_down", "pad_left", "pad_left_trigger", "pad_right_trigger"}},
};

static const char *const SHORT_LABELS[][2] = {
    {"escape", "Esc"},
    {"left_shift", "Shift"},
    {"left_ctrl", "Ctrl"},
    {"left_alt", "Alt"},
    {"comma", ","},
    {"period", "."},
    {"left_bracket", "["},
    {"right_bracket", "]"},
    {"mouse_left", "Click"},
    {"mouse_right", "Right click"},
    {"mouse_middle", "Middle click"},
    {"pad_left_bumper", "Pad LB"},
    {"pad_right_bumper", "Pad RB"},
    {"pad_left_trigger", "Pad LT"},
    {"pad_right_trigger", "Pad RT"},
    {"pad_left_stick", "Pad L3"},
    {"pad_right_stick", "Pad R3"},
};

const char *gait_button_name(gait_button button)
{
    for (size_t run = 0; run < GAIT_COUNT(RUNS); run++) {
        for (int i = 0; RUNS[run].names[i]; i++) {
            if (RUNS[run].first + i == button) return RUNS[run].names[i];
        }
    }
    return NULL;
}

bool gait_button_find(const char *name, gait_button *button, gait_error *error)
{
    char lower[32] = "";
    for (size_t i = 0; name[i] && i + 1 < sizeof lower; i++) {
        lower[i] = (char)tolower((unsigned char)name[i]);
    }

    const char *names[GAIT_BUTTON_COUNT];
    size_t count = 0;
    for (size_t run = 0; run < GAIT_COUNT(RUNS); run++) {
        for (int i = 0; RUNS[run].names[i]; i++) {
            names[count++] = RUNS[run].names[i];
            if (strcmp(lower, RUNS[run].names[i]) != 0) continue;
            *button = RUNS[run].first + i;
            return true;
        }
    }

    const char *closest = gait_closest_name(lower, names, count);
    if (!closest) return gait_fail(error, GAIT_ERROR_ARGUMENT, "no key is named '%s'", name);
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "no key is named '%s'; did you mean '%s'?", name,
                     closest);
}

gait_button_label gait_button_default_label(gait_button button)
{
    gait_button_label label = {"?"};
    const char *name = gait_button_name(button);
    if (!name) return label;

    for (size_t i = 0; i < GAIT_COUNT(SHORT_LABELS); i++) {
        if (strcmp(name, SHORT_LABELS[i][0]) == 0) name = SHORT_LABELS[i][1];
    }
    snprintf(label.text, sizeof label.text, "%s", name);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    for (char *gap = strchr(label.text, '_'); gap; gap = strchr(gap, '_')) {
        gap[0] = ' ';
        gap[1] = (char)toupper((unsigned char)gap[1]);
    }
    return label;
}
