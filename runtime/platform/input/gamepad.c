#include "platform/input/gamepad.h"

#include "base/math/vec3.h"

/* A trigger goes down further in than it comes up, or a resting finger would make it chatter. */
static const double TRIGGER_PRESS = 0.5, TRIGGER_RELEASE = 0.35;

static double stick_length(gait_stick stick)
{
    return sqrt(stick.x * stick.x + stick.y * stick.y);
}

gait_stick gait_stick_without_dead_zone(gait_stick raw, double dead_zone)
{
    double length = stick_length(raw);
    if (!isfinite(length) || length <= dead_zone) return (gait_stick){0};
    double scale = (gait_min(length, 1.0) - dead_zone) / (1.0 - dead_zone) / length;
    return (gait_stick){raw.x * scale, raw.y * scale};
}

static gait_stick further(gait_stick a, gait_stick b)
{
    return stick_length(b) > stick_length(a) ? b : a;
}

/* Pad by pad, or one that lacks triggers would keep another's from ever coming up. */
static void judge_triggers(const gait_pad *before, gait_pad *now)
{
    for (int i = 0; i < 2; i++)
        now->pulled[i] = now->triggers[i] > (before->pulled[i] ? TRIGGER_RELEASE : TRIGGER_PRESS);
}

static gait_pad merge(const gait_pads *pads)
{
    gait_pad all = {0};
    for (int slot = 0; slot < GAIT_PAD_SLOTS; slot++) {
        const gait_pad *pad = &pads->slots[slot];
        if (!pad->present) continue;
        for (int i = 0; i < GAIT_PAD_BUTTONS; i++) all.buttons[i] |= pad->buttons[i];
        for (int i = 0; i < 2; i++) all.pulled[i] |= pad->pulled[i];
        all.left = further(all.left, pad->left);
        all.right = further(all.right, pad->right);
    }
    return all;
}

void gait_pads_apply(const gait_pads *before, gait_pads *now, double dead_zone, bool focused,
                     gait_devices *devices)
{
    for (int slot = 0; slot < GAIT_PAD_SLOTS; slot++) {
        judge_triggers(&before->slots[slot], &now->slots[slot]);
        bool present = now->slots[slot].present;
        if (present == before->slots[slot].present) continue;
        gait_devices_add_event(devices,
                               present ? GAIT_DEVICE_PAD_PLUGGED : GAIT_DEVICE_PAD_UNPLUGGED, slot);
    }

    gait_pad pad = focused ? merge(now) : (gait_pad){0};
    for (int i = 0; i < GAIT_PAD_BUTTONS; i++) {
        gait_devices_set_button(devices, GAIT_PAD_A + i, pad.buttons[i]);
    }
    for (int i = 0; i < 2; i++)
        gait_devices_set_button(devices, GAIT_PAD_LEFT_TRIGGER + i, pad.pulled[i]);
    devices->move_stick = gait_stick_without_dead_zone(pad.left, dead_zone);
    devices->look_stick = gait_stick_without_dead_zone(pad.right, dead_zone);
}
