/* Gamepads, through GLFW's mappings or the browser's. All that are plugged in act as one. */
#ifndef GAIT_PLATFORM_INPUT_GAMEPAD_H
#define GAIT_PLATFORM_INPUT_GAMEPAD_H

#include "platform/input/devices.h"

enum { GAIT_PAD_SLOTS = 16, GAIT_PAD_BUTTONS = GAIT_PAD_LEFT_TRIGGER - GAIT_PAD_A };

/* One pad as the system reports it. */
typedef struct {
    bool present;
    bool buttons[GAIT_PAD_BUTTONS];
    gait_stick left, right; /* each axis from -1 to 1, so a corner is longer than 1 */
    double triggers[2];     /* left and right, from 0 to 1 */
    bool pulled[2];         /* which of them count as pressed; gait_pads_apply decides */
} gait_pad;

typedef struct {
    gait_pad slots[GAIT_PAD_SLOTS];
} gait_pads;

/* Zero within a circle of `dead_zone`, rising evenly to 1 at the rim, in the same direction.
 * A square zone would pull a nearly straight push onto the axis. */
gait_stick gait_stick_without_dead_zone(gait_stick raw, double dead_zone);

/* Needs an open window. */
void gait_pads_read(gait_pads *pads);
const char *gait_pad_name(int slot);

/* Adds mappings from a file in SDL's gamecontrollerdb.txt format, if there is one at `path`. */
bool gait_pads_add_mappings(const char *path, gait_error *error);

/* Turns the change from `before` to `now` into events and sticks. Pads reach every program at
 * once, so unless `focused` they count as untouched. */
void gait_pads_apply(const gait_pads *before, gait_pads *now, double dead_zone, bool focused,
                     gait_devices *devices);

/* Reads the pads, and applies the change since `pads` was last read. */
static inline void gait_pads_poll(gait_pads *pads, double dead_zone, bool focused,
                                  gait_devices *devices)
{
    gait_pads before = *pads;
    gait_pads_read(pads);
    gait_pads_apply(&before, pads, dead_zone, focused, devices);
}

#endif
