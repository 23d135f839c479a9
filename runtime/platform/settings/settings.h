/* The user's settings: what there are, and how each value is spelt. */
#ifndef GAIT_PLATFORM_SETTINGS_SETTINGS_H
#define GAIT_PLATFORM_SETTINGS_SETTINGS_H

#include "platform/input/bindings.h"

typedef enum {
    GAIT_SETTING_MOUSE_SENSITIVITY,
    GAIT_SETTING_STICK_SENSITIVITY,
    GAIT_SETTING_DEAD_ZONE,
    GAIT_SETTING_INVERT_Y,
    GAIT_SETTING_VOLUME,
    GAIT_SETTING_INTERFACE_SCALE,
    GAIT_SETTING_QUALITY,
    GAIT_SETTING_VSYNC,
    GAIT_SETTING_FULLSCREEN,
    GAIT_SETTING_KEY_HINTS,
    GAIT_SETTING_WIDTH,
    GAIT_SETTING_HEIGHT,
    GAIT_SETTING_COUNT
} gait_setting;

typedef enum {
    GAIT_SETTING_IS_NUMBER,
    GAIT_SETTING_IS_WHOLE,
    GAIT_SETTING_IS_TOGGLE,
    GAIT_SETTING_IS_CHOICE
} gait_setting_kind;

typedef struct {
    const char *name, *tip;
    gait_setting_kind kind;
    double standard, min, max;
    const char *const *choices; /* max + 1 of them */
} gait_setting_info;

const gait_setting_info *gait_setting_info_of(gait_setting setting);

typedef struct {
    double values[GAIT_SETTING_COUNT]; /* a toggle is 0 or 1, and a choice its index */
    gait_bindings bindings;
} gait_settings;

void gait_settings_reset(gait_settings *settings);
bool gait_settings_equal(const gait_settings *a, const gait_settings *b);

/* Reads one value as the file or the command line spells it. */
bool gait_setting_parse(gait_setting setting, const char *text, double *value, gait_error *error);

/* The word that spells a value, or NULL if the setting is a number. */
const char *gait_setting_word(gait_setting setting, double value);

#endif
