/* Keeps the user's settings and their file in step. */
#ifndef GAIT_APP_DISPLAY_PREFERENCES_H
#define GAIT_APP_DISPLAY_PREFERENCES_H

#include "platform/settings/settings.h"
#include "platform/window/window.h"
#include "ui/hud/toasts.h"

typedef struct {
    gait_toasts *toasts;
    gait_settings now, saved;
    gait_path path;    /* empty if there is nowhere to keep them */
    gait_error damage; /* why the file cannot be read or written, if it cannot */
    int width, height; /* of the window when it opened, or was last remembered */
} gait_preferences;

/* `preferences` starts as all zero. Trouble with the file, now or at a save, becomes a toast. */
void gait_preferences_load(gait_preferences *preferences, gait_toasts *toasts);

/* Writes what has changed, the window's size included. With no window, does nothing. */
void gait_preferences_save(gait_preferences *preferences, const gait_window *window);

static inline double gait_preference(const gait_preferences *preferences, gait_setting setting)
{
    return preferences->now.values[setting];
}

static inline bool gait_preference_is_on(const gait_preferences *preferences, gait_setting setting)
{
    return gait_preference(preferences, setting) != 0.0;
}

#endif
