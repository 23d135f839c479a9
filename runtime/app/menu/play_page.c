#include "app/menu/play_page.h"

#include "ui/toolkit/widgets.h"

static const float ENTRY_HEIGHT = 46;

static void draw_entry(const gait_library *library, const gait_entry *entry, gait_menu_pick *pick)
{
    gait_rect row = gait_gui_row(ENTRY_HEIGHT + 3);
    gait_cut_bottom(&row, 3);
    gait_interaction touch = gait_gui_touch(entry->path, row);
    bool playing = gait_library_is_playing(library, entry);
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
        pick->role = entry->kind;
        gait_path_format(&pick->name, "%s", entry->broken ? entry->path : entry->name);
    }
}

static void draw_column(const gait_library *library, gait_role kind, const char *title,
                        gait_rect rect, gait_menu_pick *pick)
{
    gait_ui_label(gait_cut_top(&rect, 28), GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", title);
    gait_gui_begin_list(title, rect);
    /* Mods come first: the one just dropped in is the one that is being looked for. */
    const gait_catalog *catalog = &library->catalog;
    for (int bundled = 0; bundled <= 1; bundled++) {
        for (size_t i = 0; i < catalog->entries.count; i++) {
            const gait_entry *entry = &catalog->entries.items[i];
            if (entry->kind == kind && entry->bundled == bundled) draw_entry(library, entry, pick);
        }
    }
    gait_gui_end_list();
}

void gait_play_page_draw(const gait_library *library, bool with_hint, gait_rect rect,
                         gait_menu_pick *pick)
{
    if (with_hint) {
        gait_ui_label(
            gait_cut_bottom(&rect, 24), GAIT_FONT_SMALL, GAIT_COLOR_FAINT,
            "Mods in the working folder show up here. You can also drop a script, a model or "
            "a recording on the window.");
        gait_cut_bottom(&rect, 6);
    }
    float unit = floorf((rect.width - 28) / 10);
    draw_column(library, GAIT_ROLE_STYLE, "Styles", gait_cut_left(&rect, unit * 4), pick);
    gait_cut_left(&rect, 14);
    draw_column(library, GAIT_ROLE_CAMERA, "Cameras", gait_cut_left(&rect, unit * 3), pick);
    gait_cut_left(&rect, 14);
    draw_column(library, GAIT_ROLE_LEVEL, "Levels", rect, pick);
}
