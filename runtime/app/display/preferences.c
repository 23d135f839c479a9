#include "app/display/preferences.h"

#include "app/input/controls.h"
#include "base/math/vec3.h"
#include "base/system/system.h"
#include "platform/settings/settings_file.h"

void gait_preferences_load(gait_preferences *preferences, gait_toasts *toasts)
{
    gait_path *path = &preferences->path;
    preferences->toasts = toasts;
    gait_settings_reset(&preferences->now);
    if (!gait_user_config_folder(path) || !gait_path_format(path, "%s/settings.ini", path->text)) {
        path->text[0] = '\0';
    } else if (!gait_settings_load(&preferences->now, path->text, &preferences->damage)) {
        gait_toast_add(toasts, GAIT_TOAST_ERROR,
                       "%s (the file is left as it is, and no setting is saved until it is mended)",
                       preferences->damage.message);
    }
    preferences->saved = preferences->now;

    gait_error slip;
    if (!gait_controls_check_names(&preferences->now.bindings, &slip)) {
        gait_toast_add(toasts, GAIT_TOAST_ERROR, "%s: %s", path->text, slip.message);
    }
}

static void set_side(gait_settings *settings, gait_setting setting, int points)
{
    const gait_setting_info *info = gait_setting_info_of(setting);
    settings->values[setting] = gait_clamp(points, info->min, info->max);
}

/* Only a size that the user dragged it to is kept, not one from the command line. */
static void note_window_size(gait_preferences *preferences, const gait_window *window)
{
    int width, height;
    gait_window_normal_size(window, &width, &height);
    if (width == preferences->width && height == preferences->height) return;
    set_side(&preferences->now, GAIT_SETTING_WIDTH, preferences->width = width);
    set_side(&preferences->now, GAIT_SETTING_HEIGHT, preferences->height = height);
}

void gait_preferences_save(gait_preferences *preferences, const gait_window *window)
{
    if (!window || !*preferences->path.text) return;
    note_window_size(preferences, window);
    if (gait_settings_equal(&preferences->now, &preferences->saved)) return;

    if (gait_settings_save(&preferences->now, &preferences->saved, preferences->path.text,
                           &preferences->damage)) {
        preferences->saved = preferences->now;
        preferences->damage = (gait_error){0};
    } else {
        gait_toast_add(preferences->toasts, GAIT_TOAST_ERROR, "The settings are not saved: %s",
                       preferences->damage.message);
    }
}
