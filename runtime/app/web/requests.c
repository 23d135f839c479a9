/* What a page may ask of the game, between frames. See Exports in types.d.ts. */
#include "app/commands.h"
#include "app/web/news.h"
#include "app/web/page.h"
#include "base/system/web/host.h"
#include <string.h>

static void keep_tuning(gait_app *app)
{
    gait_workbench_keep_tuning(&app->workbench, false);
}

/* It is false until the game has opened, and nothing else may be called till then. */
GAIT_HOST_EXPORT(bool, gait_page_is_open, (void))
{
    return gait_page_app() != NULL;
}

/* After either of these has been postponed, the page asks again, and so hears how it went. */
GAIT_HOST_EXPORT(bool, gait_page_play, (gait_role role, const char *name))
{
    gait_app *app = gait_page_app();
    bool swapped = gait_app_swap(app, role, name);
    app->library.postponed.text[0] = '\0';
    keep_tuning(app);
    return swapped;
}

GAIT_HOST_EXPORT(bool, gait_page_open, (const char *path))
{
    gait_app *app = gait_page_app();
    uint64_t errors = app->toasts.errors;
    gait_app_open_file(app, path);
    app->library.postponed.text[0] = '\0';
    keep_tuning(app);
    return app->toasts.errors == errors;
}

GAIT_HOST_EXPORT(bool, gait_page_tune, (gait_role role, const char *name, const char *text))
{
    gait_app *app = gait_page_app();
    if (!gait_session_may_tune(&app->session)) return false;
    gait_error error;
    gait_param_value value;
    const gait_param *param =
        gait_tuning_find(gait_game_tuning(app->session.game), role, name, &error);
    if (!param || !gait_param_parse(param, text, &value, &error)) {
        gait_news_message(error.message);
        return false;
    }
    gait_tuner_set(&app->workbench.tuner, role, name, value, false);
    keep_tuning(app);
    return true;
}

GAIT_HOST_EXPORT(bool, gait_page_use_tool, (const char *name))
{
    gait_app *app = gait_page_app();
    gait_controller_refresh(&app->controller);
    const gait_controls *controls = &app->controller.controls;
    for (size_t i = 0; i < controls->count; i++) {
        const gait_control *control = &controls->items[i];
        if (control->kind != GAIT_CONTROL_TOOL || strcmp(control->name, name) != 0) continue;
        gait_app_obey(
            app, (gait_input_command){.kind = GAIT_INPUT_TOOL, .tool = (gait_tool)control->number});
        keep_tuning(app);
        return true;
    }
    return false;
}

GAIT_HOST_EXPORT(void, gait_page_list_params, (void))
{
    gait_news_list_params(gait_page_app());
}

GAIT_HOST_EXPORT(void, gait_page_list_catalog, (void))
{
    gait_news_list_catalog(gait_page_app());
}

GAIT_HOST_EXPORT(void, gait_page_describe_player, (void))
{
    gait_news_describe_player(gait_page_app());
}

/* A page may be closed with no notice, at any time after it is hidden. */
GAIT_HOST_EXPORT(void, gait_page_flush, (void))
{
    gait_app *app = gait_page_app();
    keep_tuning(app);
    gait_preferences_save(&app->preferences, app->display.window);
}

/* The browser has left fullscreen by itself, or refused it. */
GAIT_HOST_EXPORT(void, gait_page_leave_fullscreen, (void))
{
    gait_page_app()->preferences.now.values[GAIT_SETTING_FULLSCREEN] = 0.0;
}

/* Called while the context is lost, when deleting what it held does nothing. */
GAIT_HOST_EXPORT(void, gait_page_close_drawing, (void))
{
    gait_display_close_drawing(&gait_page_app()->display);
}

GAIT_HOST_EXPORT(bool, gait_page_open_drawing, (void))
{
    gait_error error;
    if (gait_display_open_drawing(&gait_page_app()->display, &error)) return true;
    gait_news_message(error.message);
    return false;
}
