/* Reading gamepads through GLFW and its mappings. */
#include "platform/input/gamepad.h"

#include "base/system/file.h"
#include <GLFW/glfw3.h>

enum { MAPPINGS_LIMIT = 16 << 20 };

static gait_pad read_pad(int slot)
{
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(GLFW_JOYSTICK_1 + slot, &state)) return (gait_pad){0};

    double axes[GLFW_GAMEPAD_AXIS_LAST + 1];
    for (size_t i = 0; i < GAIT_COUNT(axes); i++) axes[i] = (double)state.axes[i];
    gait_pad pad = {
        .present = true,
        .left = {axes[GLFW_GAMEPAD_AXIS_LEFT_X], -axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .right = {axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        /* They rest at -1. One that the pad lacks reads 0, which is just short of a press. */
        .triggers = {(axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1.0) / 2.0,
                     (axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1.0) / 2.0},
    };
    for (int i = 0; i < GAIT_PAD_BUTTONS; i++) pad.buttons[i] = state.buttons[i] == GLFW_PRESS;
    return pad;
}

void gait_pads_read(gait_pads *pads)
{
    for (int slot = 0; slot < GAIT_PAD_SLOTS; slot++) pads->slots[slot] = read_pad(slot);
}

const char *gait_pad_name(int slot)
{
    const char *name = glfwGetGamepadName(GLFW_JOYSTICK_1 + slot);
    return name ? name : "Gamepad";
}

bool gait_pads_add_mappings(const char *path, gait_error *error)
{
    if (gait_file_stamp_of(path).kind == GAIT_FILE_MISSING) return true;
    gait_text text = {0};
    if (!gait_file_read_text(path, MAPPINGS_LIMIT, &text, error)) return false;

    /* GLFW skips a bad line and still returns true, so its error is what tells. */
    const char *cause = NULL;
    glfwGetError(NULL);
    if (text.size) glfwUpdateGamepadMappings(text.bytes);
    gait_text_free(&text);
    if (glfwGetError(&cause) == GLFW_NO_ERROR) return true;
    return gait_fail(error, GAIT_ERROR_FILE, "%s: %s", path, cause);
}
