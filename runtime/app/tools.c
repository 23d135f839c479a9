/* What the tool keys do. */
#include "app/state.h"

#include <time.h>

bool gait_app_may_edit(gait_app *app)
{
    if (app->replay) gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "A replay cannot be changed");
    return !app->replay;
}

static bool may_tune(gait_app *app)
{
    return gait_app_can_tune(app) || gait_app_may_edit(app);
}

static void return_to_game(gait_app *app)
{
    app->input.has_mouse = !app->clock.paused && !app->menu.open && !app->replay;
}

void gait_app_show_menu(gait_app *app, bool open)
{
    app->menu.open = open;
    app->menu.listening[0] = '\0';
    app->library.next_look = 0.0;
    return_to_game(app);
    if (!open) gait_app_save_preferences(app);
}

static void toggle_menu(gait_app *app, gait_menu_page page)
{
    gait_app_show_menu(app, !app->menu.open || app->menu.page != page);
    app->menu.page = page;
}

void gait_app_escape(gait_app *app)
{
    if (app->menu.open) gait_app_show_menu(app, false);
    app->input.has_mouse = false;
}

/* With the panel open and the mouse in the game, the key fetches the cursor before it closes. */
static void toggle_panel(gait_app *app)
{
    if (app->menu.open) gait_app_show_menu(app, false);
    app->panel_open = !app->panel_open || app->input.has_mouse;
    app->panel_opened_by_pause = false;
    return_to_game(app);
    if (app->panel_open) app->input.has_mouse = false;
}

static void respawn(gait_app *app)
{
    if (!gait_app_may_edit(app)) return;
    gait_app_set_paused(app, false);
    gait_game_respawn(app->game);
    gait_error error;
    if (!gait_ghost_restart(&app->ghost, gait_game_time(app->game), &error)) {
        gait_app_complain(app, &error);
    }
}

gait_path gait_app_new_file_name(const char *ending)
{
    char date[32] = "";
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) strftime(date, sizeof date, "%Y%m%d-%H%M%S", local);

    gait_path path;
    gait_path_format(&path, "gait-%s%s", date, ending);
    for (int copy = 2; gait_file_stamp_of(path.text).kind != GAIT_FILE_MISSING; copy++) {
        gait_path_format(&path, "gait-%s-%d%s", date, copy, ending);
    }
    return path;
}

static void save_run(gait_app *app)
{
    gait_path path = gait_app_new_file_name(".gaitrec");
    gait_error error;
    if (gait_game_save(app->game, path.text, &error)) {
        gait_toast_add(&app->toasts, GAIT_TOAST_DONE, "Saved the run as %s", path.text);
    } else {
        gait_app_complain(app, &error);
    }
}

static void toggle_gizmos(gait_app *app)
{
    app->gizmos = !app->gizmos;
    gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "Gizmos %s", app->gizmos ? "on" : "off");
}

static void command_time(gait_app *app, gait_timeline_command command)
{
    gait_app_command_time(app, (gait_timeline_request){.command = command});
}

static void mark_stretch(gait_app *app, bool start)
{
    if (!app->clock.paused) return;
    uint64_t now = gait_game_ticks(app->game), from = app->clock.rewind.from;
    uint64_t to = app->clock.rewind.to;
    gait_timeline reach = gait_game_timeline(app->game);
    if (start) {
        gait_rewind_choose(&app->clock.rewind, now, to > now ? to : reach.last);
    } else {
        gait_rewind_choose(&app->clock.rewind, from < now ? from : reach.first, now);
    }
}

void gait_app_use_tool(gait_app *app, gait_tool tool)
{
    double *fullscreen = &app->preferences.now.values[GAIT_SETTING_FULLSCREEN];
    switch (tool) {
    case GAIT_TOOL_HELP: toggle_menu(app, GAIT_MENU_KEYS); break;
    case GAIT_TOOL_MENU: toggle_menu(app, GAIT_MENU_PLAY); break;
    case GAIT_TOOL_PANEL: toggle_panel(app); break;
    case GAIT_TOOL_NEXT_STYLE: gait_app_cycle(app, GAIT_ROLE_STYLE); break;
    case GAIT_TOOL_NEXT_CAMERA: gait_app_cycle(app, GAIT_ROLE_CAMERA); break;
    case GAIT_TOOL_NEXT_PRESET:
        if (may_tune(app)) gait_tuner_next_preset(&app->tuner, GAIT_ROLE_STYLE);
        break;
    case GAIT_TOOL_SAVE:
        if (may_tune(app)) gait_tuner_save(&app->tuner);
        break;
    case GAIT_TOOL_UNDO:
        if (app->panel_open) gait_tuner_undo(&app->tuner);
        break;
    case GAIT_TOOL_RESPAWN: respawn(app); break;
    case GAIT_TOOL_GIZMOS: toggle_gizmos(app); break;
    case GAIT_TOOL_PAUSE: command_time(app, GAIT_TIMELINE_TOGGLE_PAUSE); break;
    case GAIT_TOOL_STEP_BACK: command_time(app, GAIT_TIMELINE_STEP_BACK); break;
    case GAIT_TOOL_STEP_ON: command_time(app, GAIT_TIMELINE_STEP_ON); break;
    case GAIT_TOOL_SLOW_MOTION: command_time(app, GAIT_TIMELINE_CYCLE_SPEED); break;
    case GAIT_TOOL_LOOP: command_time(app, GAIT_TIMELINE_TOGGLE_LOOP); break;
    case GAIT_TOOL_FREE_CAMERA: command_time(app, GAIT_TIMELINE_TOGGLE_CAMERA); break;
    case GAIT_TOOL_STRETCH_START: mark_stretch(app, true); break;
    case GAIT_TOOL_STRETCH_END: mark_stretch(app, false); break;
    case GAIT_TOOL_SAVE_RUN: save_run(app); break;
    case GAIT_TOOL_HUD: app->hud_hidden = !app->hud_hidden; break;
    case GAIT_TOOL_FULLSCREEN: *fullscreen = *fullscreen == 0.0; break;
    case GAIT_TOOL_SCREENSHOT: app->wants_screenshot = true; break;
    case GAIT_TOOL_REWIND: /* acts while it is held */
    case GAIT_TOOL_COUNT: break;
    }
}
