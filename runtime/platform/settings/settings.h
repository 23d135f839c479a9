/* The user's preferences, and the text they are kept as. */
#ifndef GAIT_PLATFORM_SETTINGS_SETTINGS_H
#define GAIT_PLATFORM_SETTINGS_SETTINGS_H

#include "platform/input/bindings.h"

enum { GAIT_SETTINGS_VERSION = 1, GAIT_SETTINGS_SIZE_LIMIT = 1 << 20 };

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

/* Starts from the defaults and takes every good line. False if any line is bad, naming the first.
 * Nothing is taken from a file of a newer version. */
bool gait_settings_parse(gait_settings *settings, const char *path, const char *bytes, size_t size,
                         gait_error *error);

void gait_settings_format(const gait_settings *settings, gait_text *text);

/* A missing file is the defaults. On failure, `settings` holds what could be read. */
bool gait_settings_load(gait_settings *settings, const char *path, gait_error *error);

/* Writes only what differs from `before` into the file as it is now, so that an edit by hand or
 * another window's change is kept. A file that does not read cleanly is left alone. */
bool gait_settings_save(const gait_settings *settings, const gait_settings *before,
                        const char *path, gait_error *error);

#endif
