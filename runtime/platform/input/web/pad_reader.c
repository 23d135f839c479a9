/* Reading gamepads through the browser, which maps them to its standard layout. */
#include "platform/input/gamepad.h"

#include "base/memory/memory.h"
#include "base/system/web/host.h"

enum { AXES = 4, BUTTONS = 17, LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7 };

/* The browser's number for each of our buttons. */
static const int STANDARD[GAIT_PAD_BUTTONS] = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};

GAIT_HOST_CALL(void, pollPads, (void))
GAIT_HOST_CALL(bool, readPad, (int slot, double *axes, double *buttons))
GAIT_HOST_CALL(void, namePad, (int slot, char *name, size_t size))

static gait_pad read_pad(int slot)
{
    double axes[AXES] = {0}, buttons[BUTTONS] = {0};
    if (!host_readPad(slot, axes, buttons)) return (gait_pad){0};
    gait_pad pad = {.present = true,
                    .left = {axes[0], -axes[1]},
                    .right = {axes[2], -axes[3]},
                    .triggers = {buttons[LEFT_TRIGGER], buttons[RIGHT_TRIGGER]}};
    for (size_t i = 0; i < GAIT_COUNT(STANDARD); i++) pad.buttons[i] = buttons[STANDARD[i]] > 0.5;
    return pad;
}

void gait_pads_read(gait_pads *pads)
{
    host_pollPads();
    for (int slot = 0; slot < GAIT_PAD_SLOTS; slot++) pads->slots[slot] = read_pad(slot);
}

const char *gait_pad_name(int slot)
{
    static char name[128];
    host_namePad(slot, name, sizeof name);
    return name;
}

bool gait_pads_add_mappings(const char *path, gait_error *error)
{
    (void)path;
    (void)error;
    return true;
}
