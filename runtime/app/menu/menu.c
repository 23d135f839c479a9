/* The menu, and its first page: the styles, cameras and levels. */
#include "app/state.h"

#include "ui/toolkit/widgets.h"

static const float MENU_WIDTH = 980, MENU_HEIGHT = 620, ENTRY_HEIGHT = 46;

static void draw_entry(gait_app *app, const gait_entry *entry)
{
    gait_rect row = gait_gui_row(ENTRY_HEIGHT + 3);
    gait_cut_bottom(&row, 3);
    gait_interaction touch = gait_gui_touch(entry->path, row);
    bool playing = gait_app_is_playing(app, entry);
    gait_gui_fill(row, 6, playing ? gait_faded(GAIT_COLOR_ACCENT, 0.22f) : GAIT_COLOR_WELL);
    if (touch.hovered) gait_gui_fill(row, 6, GAIT_COLOR_WELL);

    gait_rect text = gait_inset(row, 10, 4), title = gait_cut_top(&text, 21);
    gait_rgba warning = entry->broken ? GAIT_COLOR_BAD : GAIT_COLOR_CHANGED;
    if (!entry->bundled || entry->problem) {
        const char *tag = entry->broken ? "broken" : entry->problem ? "clash" : "mod";
        gait_ui_label_right(gait_cut_right(&title, 50), GAIT_FONT_SMALL,
                            entry->problem ? warning : GAIT_COLOR_GOOD, "%s", tag);
    }
    gait_ui_label(title, GAIT_FONT_BOLD, playing ? GAIT_COLOR_ACCENT : GAIT_COLOR_TEXT, "%s",
                  entry->name);
    const char *detail = entry->problem ? entry->problem : entry->about;
    gait_ui_label(text, GAIT_FONT_SMALL, entry->problem ? warning : GAIT_COLOR_MUTED, "%s",
                  entry->broken ? gait_path_name(entry->path) : detail);

    if (touch.lingered) {
        char tip[2048];
        snprintf(tip, sizeof tip, "%s%s%s", detail, *detail ? "\n\n" : "", entry->path);
        gait_gui_tip(tip);
    }
    if (entry->broken) gait_ui_paragraph(GAIT_COLOR_BAD, detail);
    if (touch.clicked) {
        app->menu.picked_role = gait_role_of(entry->kind);
        gait_path_format(&app->menu.picked, "%s", entry->broken ? entry->path : entry->name);
    }
}

static void draw_column(gait_app *app, gait_entry_kind kind, const char *title, gait_rect rect)
{
    gait_ui_label(gait_cut_top(&rect, 28), GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", title);
    gait_gui_begin_list(title, rect);
    /* Mods come first: the one just dropped in is the one that is being looked for. */
    const gait_catalog *catalog = &app->library.catalog;
    for (int bundled = 0; bundled <= 1; bundled++) {
        for (size_t i = 0; i < catalog->entries.count; i++) {
            const gait_entry *entry = &catalog->entries.items[i];
            if (entry->kind == kind && entry->bundled == bundled) draw_entry(app, entry);
        }
    }
    gait_gui_end_list();
}

static void draw_play_page(gait_app *app, gait_rect rect)
{
    gait_ui_label(gait_cut_bottom(&rect, 24), GAIT_FONT_SMALL, GAIT_COLOR_FAINT,
                  "Mods in the working folder show up here. You can also drop a script, a model or "
                  "a recording on the window.");
    gait_cut_bottom(&rect, 6);
    float unit = floorf((rect.width - 28) / 10);
    draw_column(app, GAIT_ENTRY_STYLE, "Styles", gait_cut_left(&rect, unit * 4));
    gait_cut_left(&rect, 14);
    draw_column(app, GAIT_ENTRY_CAMERA, "Cameras", gait_cut_left(&rect, unit * 3));
    gait_cut_left(&rect, 14);
    draw_column(app, GAIT_ENTRY_LEVEL, "Levels", rect);
}

void gait_app_draw_menu(gait_app *app, gait_rect screen)
{
    static const char *const PAGES[] = {"Play", "Keys", "Settings"};
    gait_gui_fill(screen, 0, 0x0a0d1270u);
    gait_rect rect = gait_centered(gait_inset(screen, 20, 20), MENU_WIDTH, MENU_HEIGHT);
    gait_gui_begin_window("menu", rect, GAIT_COLOR_PANEL);

    gait_rect inside = gait_inset(rect, 20, 12), top = gait_cut_top(&inside, 40);
    gait_rect buttons = gait_inset(gait_cut_right(&top, 150), 0, 6);
    if (gait_ui_button(gait_cut_right(&buttons, 66), "Close", GAIT_LOOK_PLAIN, NULL)) {
        gait_app_show_menu(app, false);
    }
    gait_cut_right(&buttons, 6);
    if (gait_ui_button(gait_cut_right(&buttons, 66), "Quit", GAIT_LOOK_PLAIN, NULL))
        app->quit = true;
    app->menu.page =
        (gait_menu_page)gait_ui_tabs(top, PAGES, (int)GAIT_COUNT(PAGES), (int)app->menu.page);

    gait_cut_top(&inside, 6);
    switch (app->menu.page) {
    case GAIT_MENU_PLAY: draw_play_page(app, inside); break;
    case GAIT_MENU_KEYS: gait_app_draw_keys_page(app, inside); break;
    case GAIT_MENU_SETTINGS: gait_app_draw_settings_page(app, inside); break;
    }
    gait_gui_end_window();
}
