#include "app/commands.h"

#include "app/workbench/exploring.h"

static void close_menu(gait_app *app)
{
    if (app->menu.open) gait_menu_close(&app->menu);
}

static void escape(gait_app *app)
{
    close_menu(app);
    app->controller.wants_mouse = false;
}

static void toggle_panel(gait_app *app)
{
    close_menu(app);
    gait_workbench_toggle_panel(&app->workbench, gait_app_has_mouse(app));
}

static void search_panel(gait_app *app)
{
    if (!gait_session_may_tune(&app->session)) return;
    close_menu(app);
    gait_workbench_search(&app->workbench);
    gait_router_await_typing(&app->router);
}

static void cycle(gait_app *app, gait_role role)
{
    if (gait_library_cycle(&app->library, role)) gait_workbench_note_swap(&app->workbench, role);
}

static void respawn(gait_app *app)
{
    if (!gait_session_may_edit(&app->session)) return;
    gait_workbench_resume(&app->workbench);
    gait_session_respawn(&app->session);
}

static void toggle_gizmos(gait_app *app)
{
    app->gizmos = !app->gizmos;
    gait_toast_add(&app->toasts, GAIT_TOAST_INFO, "Gizmos %s", app->gizmos ? "on" : "off");
}

static void command_time(gait_app *app, gait_timeline_command command)
{
    gait_workbench_command(&app->workbench, (gait_timeline_request){.command = command});
}

static void save_stretch(gait_app *app)
{
    const gait_playback *playback = &app->workbench.playback;
    gait_stretch stretch = {playback->rewind.from, gait_rewind_end(&playback->rewind)};
    if (playback->paused && stretch.first < stretch.last) {
        gait_session_save_run(&app->session, stretch);
    } else {
        gait_toast_add(&app->toasts, GAIT_TOAST_INFO, "Pause first, and choose a stretch to save");
    }
}

static void use_tool(gait_app *app, gait_tool tool)
{
    gait_workbench *workbench = &app->workbench;
    double *fullscreen = &app->preferences.now.values[GAIT_SETTING_FULLSCREEN];
    switch (tool) {
    case GAIT_TOOL_HELP: gait_menu_toggle(&app->menu, GAIT_MENU_KEYS); break;
    case GAIT_TOOL_MENU: gait_menu_toggle(&app->menu, GAIT_MENU_PLAY); break;
    case GAIT_TOOL_PANEL: toggle_panel(app); break;
    case GAIT_TOOL_NEXT_STYLE: cycle(app, GAIT_ROLE_STYLE); break;
    case GAIT_TOOL_NEXT_CAMERA: cycle(app, GAIT_ROLE_CAMERA); break;
    case GAIT_TOOL_NEXT_PRESET:
        if (gait_session_may_tune(&app->session)) {
            gait_tuner_next_preset(&workbench->tuner, GAIT_ROLE_STYLE);
        }
        break;
    case GAIT_TOOL_SAVE:
        if (gait_session_may_tune(&app->session)) gait_tuner_save(&workbench->tuner);
        break;
    case GAIT_TOOL_UNDO:
        if (workbench->panel_open || workbench->playback.paused) gait_tuner_undo(&workbench->tuner);
        break;
    case GAIT_TOOL_REDO:
        if (workbench->panel_open || workbench->playback.paused) gait_tuner_redo(&workbench->tuner);
        break;
    case GAIT_TOOL_SEARCH: search_panel(app); break;
    case GAIT_TOOL_RESPAWN: respawn(app); break;
    case GAIT_TOOL_GIZMOS: toggle_gizmos(app); break;
    case GAIT_TOOL_EXPLORE: gait_exploring_toggle(workbench); break;
    case GAIT_TOOL_PAUSE: command_time(app, GAIT_TIMELINE_TOGGLE_PAUSE); break;
    case GAIT_TOOL_STEP_BACK: command_time(app, GAIT_TIMELINE_STEP_BACK); break;
    case GAIT_TOOL_STEP_ON: command_time(app, GAIT_TIMELINE_STEP_ON); break;
    case GAIT_TOOL_PREVIOUS_CHANGE: command_time(app, GAIT_TIMELINE_PREVIOUS_CHANGE); break;
    case GAIT_TOOL_NEXT_CHANGE: command_time(app, GAIT_TIMELINE_NEXT_CHANGE); break;
    case GAIT_TOOL_INSPECTOR: command_time(app, GAIT_TIMELINE_TOGGLE_STATE); break;
    case GAIT_TOOL_PIN: command_time(app, GAIT_TIMELINE_PIN); break;
    case GAIT_TOOL_CAMERA_PATH: command_time(app, GAIT_TIMELINE_TOGGLE_CAMERA_PATH); break;
    case GAIT_TOOL_SLOW_MOTION: command_time(app, GAIT_TIMELINE_CYCLE_SPEED); break;
    case GAIT_TOOL_LOOP: command_time(app, GAIT_TIMELINE_TOGGLE_LOOP); break;
    case GAIT_TOOL_FREE_CAMERA: command_time(app, GAIT_TIMELINE_TOGGLE_CAMERA); break;
    case GAIT_TOOL_STRETCH_START: gait_playback_start_stretch(&workbench->playback); break;
    case GAIT_TOOL_STRETCH_END: gait_playback_end_stretch(&workbench->playback); break;
    case GAIT_TOOL_SAVE_RUN: gait_session_save_run(&app->session, GAIT_WHOLE_RUN); break;
    case GAIT_TOOL_SAVE_STRETCH: save_stretch(app); break;
    case GAIT_TOOL_HUD: app->hud_hidden = !app->hud_hidden; break;
    case GAIT_TOOL_FULLSCREEN: *fullscreen = *fullscreen == 0.0; break;
    case GAIT_TOOL_SCREENSHOT: app->wants_screenshot = true; break;
    case GAIT_TOOL_REWIND: /* acts while it is held */
    case GAIT_TOOL_COUNT: break;
    }
}

void gait_app_obey(gait_app *app, gait_input_command command)
{
    switch (command.kind) {
    case GAIT_INPUT_NOTHING: break;
    case GAIT_INPUT_ESCAPE: escape(app); break;
    case GAIT_INPUT_REBIND: gait_keys_page_bind(&app->menu.keys, command.button); break;
    case GAIT_INPUT_TOOL:
        use_tool(app, command.tool);
        gait_controller_refresh(&app->controller); /* the next key may be a new style's */
        break;
    }
}

void gait_app_open_file(gait_app *app, const char *path)
{
    gait_role role;
    if (gait_library_open_file(&app->library, path, &role)) {
        gait_workbench_note_swap(&app->workbench, role);
    }
}

bool gait_app_swap(gait_app *app, gait_role role, const char *name)
{
    if (!gait_library_swap(&app->library, role, name)) return false;
    gait_workbench_note_swap(&app->workbench, role);
    close_menu(app);
    return true;
}

void gait_app_play_menu_pick(gait_app *app)
{
    gait_menu_pick *pick = &app->menu.pick;
    if (*pick->name.text) gait_app_swap(app, pick->role, pick->name.text);
    pick->name.text[0] = '\0';
}
