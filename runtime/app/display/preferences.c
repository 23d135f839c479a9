/* Keeps the settings, their file and what they govern in step. */
#include "app/state.h"

#include "base/math/vec3.h"

void gait_app_load_preferences(gait_app *app)
{
    gait_app_preferences *preferences = &app->preferences;
    gait_path *path = &preferences->path;
    gait_settings_reset(&preferences->now);
    if (!gait_user_config_folder(path) || !gait_path_format(path, "%s/settings.ini", path->text)) {
        path->text[0] = '\0';
    } else if (!gait_settings_load(&preferences->now, path->text, &preferences->damage)) {
        gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE,
                       "%s (the file is left as it is, and no setting is saved until it is mended)",
                       preferences->damage.message);
    }
    preferences->saved = preferences->now;

    gait_error slip;
    if (!gait_controls_check_names(&preferences->now.bindings, &slip)) {
        gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE, "%s: %s", path->text, slip.message);
    }
}

void gait_app_apply_preferences(gait_app *app)
{
    gait_window *window = app->display.window;
    if (!window) return;
    gait_window_set_fullscreen(window, gait_app_setting(app, GAIT_SETTING_FULLSCREEN) != 0.0);
    gait_window_set_vsync(window, gait_app_setting(app, GAIT_SETTING_VSYNC) != 0.0);
    gait_audio_set_volume(app->display.audio, gait_app_setting(app, GAIT_SETTING_VOLUME));

    double quality = gait_app_setting(app, GAIT_SETTING_QUALITY);
    if (quality == app->preferences.quality) return;
    app->preferences.quality = quality;
    gait_error error;
    if (!gait_renderer_set_quality(app->display.renderer, (gait_quality)quality, &error)) {
        gait_app_complain(app, &error);
    }
}

static void set_side(gait_settings *settings, gait_setting setting, int points)
{
    const gait_setting_info *info = gait_setting_info_of(setting);
    settings->values[setting] = gait_clamp(points, info->min, info->max);
}

/* Only a size that the user dragged it to is kept, not one from the command line. */
static void note_window_size(gait_app *app)
{
    gait_app_preferences *preferences = &app->preferences;
    int width, height;
    gait_window_normal_size(app->display.window, &width, &height);
    if (width == preferences->width && height == preferences->height) return;
    set_side(&preferences->now, GAIT_SETTING_WIDTH, preferences->width = width);
    set_side(&preferences->now, GAIT_SETTING_HEIGHT, preferences->height = height);
}

void gait_app_save_preferences(gait_app *app)
{
    gait_app_preferences *preferences = &app->preferences;
    if (!app->display.window || !*preferences->path.text) return;
    note_window_size(app);
    if (gait_settings_equal(&preferences->now, &preferences->saved)) return;

    if (gait_settings_save(&preferences->now, &preferences->saved, preferences->path.text,
                           &preferences->damage)) {
        preferences->saved = preferences->now;
        preferences->damage = (gait_error){0};
    } else {
        gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE, "The settings are not saved: %s",
                       preferences->damage.message);
    }
}
