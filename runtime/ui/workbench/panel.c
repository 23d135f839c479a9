#include "ui/workbench/panel.h"

#include "base/text/path.h"
#include "game/game.h"
#include "game/tuning/presets.h"
#include "ui/toolkit/widgets.h"
#include <stdio.h>
#include <string.h>

/* Sections shrink before the sliders get less room than this. */
static const float LEAST_LIST_HEIGHT = 230;

static void draw_tabs(gait_panel *panel, gait_tuner *tuner, gait_rect rect)
{
    /* Save writes both tabs' changes, so the one out of sight must show that it has some. */
    char title[41], style[64], camera[16];
    gait_copy_cut(title, sizeof title, gait_game_script(tuner->game, GAIT_ROLE_STYLE).title);
    snprintf(style, sizeof style, "%s%s", title,
             gait_tuner_count_changes(tuner, GAIT_ROLE_STYLE) ? " *" : "");
    snprintf(camera, sizeof camera, "Camera%s",
             gait_tuner_count_changes(tuner, GAIT_ROLE_CAMERA) ? " *" : "");
    const char *names[] = {[GAIT_ROLE_STYLE] = style, [GAIT_ROLE_CAMERA] = camera};
    gait_role role = (gait_role)gait_ui_tabs(rect, names, 2, (int)panel->role);
    if (role != panel->role) panel->list.field = (gait_field_state){0};
    panel->role = role;
}

static void name_preset(gait_panel *panel, gait_tuner *tuner, gait_rect row, bool start)
{
    if (start) snprintf(panel->preset_name, sizeof panel->preset_name, "%s", "");
    gait_text_entry entry = gait_gui_text_field("preset name", row, panel->preset_name,
                                                sizeof panel->preset_name, start);
    gait_gui_outline(row, 4, GAIT_COLOR_ACCENT);
    if (!*panel->preset_name) {
        gait_ui_label(gait_inset(row, 12, 0), GAIT_FONT_SMALL, GAIT_COLOR_MUTED,
                      "Name the preset, then press Enter");
    }
    panel->naming_preset = entry == GAIT_ENTRY_OPEN;
    if (entry == GAIT_ENTRY_ACCEPTED && *panel->preset_name) {
        gait_tuner_save_preset(tuner, panel->role, panel->preset_name);
    }
}

static void choose_preset(gait_panel *panel, gait_tuner *tuner, gait_rect rect)
{
    const char *current = tuner->preset[panel->role];
    char text[GAIT_PARAM_TEXT_SIZE + 16];
    snprintf(text, sizeof text, "%s%s", *current ? "Preset: " : "Presets", current);
    bool open =
        gait_ui_button(rect, text, GAIT_BUTTON_STYLE_PLAIN, "Switch to a saved set of values");
    gait_error error;
    if (open &&
        !gait_presets_list(gait_game_tuning(tuner->game), panel->role, &panel->presets, &error)) {
        gait_toast_error(tuner->toasts, &error);
    }

    const char *items[GAIT_MAX_PRESETS + 1] = {"The file's values"};
    int marked = -1;
    for (size_t i = 0; i < panel->presets.count; i++) {
        items[i + 1] = panel->presets.names[i];
        if (strcmp(items[i + 1], current) == 0) marked = (int)i + 1;
    }
    int picked = gait_gui_drop_down("presets", rect, open, items, panel->presets.count + 1, marked);
    if (picked >= 0) gait_tuner_apply_preset(tuner, panel->role, picked ? items[picked] : NULL);
}

static void draw_presets(gait_panel *panel, gait_tuner *tuner, gait_rect row)
{
    if (panel->naming_preset) {
        name_preset(panel, tuner, row, false);
        return;
    }
    gait_rect rest = row, add = gait_cut_right(&rest, 132);
    gait_cut_right(&rest, 6);
    choose_preset(panel, tuner, rest);
    if (gait_ui_button(add, "Keep as a preset", GAIT_BUTTON_STYLE_PLAIN,
                       "Saves these values under a name, beside the script")) {
        name_preset(panel, tuner, row, true);
    }
}

static gait_button_style enabled_if(bool enabled)
{
    return enabled ? GAIT_BUTTON_STYLE_PLAIN : GAIT_BUTTON_STYLE_DISABLED;
}

static void draw_actions(gait_panel *panel, gait_tuner *tuner, gait_rect row)
{
    size_t own = gait_tuner_count_changes(tuner, panel->role);
    size_t all = gait_tuner_count_changes(tuner, GAIT_ROLE_STYLE) +
                 gait_tuner_count_changes(tuner, GAIT_ROLE_CAMERA);
    if (gait_ui_button(gait_cut_right(&row, 63), "Reset", enabled_if(own > 0),
                       "Puts every value back to the file's")) {
        gait_tuner_apply_preset(tuner, panel->role, NULL);
    }
    gait_cut_right(&row, 6);
    if (gait_ui_icon_button(gait_cut_right(&row, 30), GAIT_ICON_REDO,
                            enabled_if(tuner->undone_count > 0), "Redo"))
        gait_tuner_redo(tuner);
    gait_cut_right(&row, 3);
    if (gait_ui_icon_button(gait_cut_right(&row, 30), GAIT_ICON_UNDO,
                            enabled_if(tuner->step_count > 0), "Undo"))
        gait_tuner_undo(tuner);
    gait_cut_right(&row, 6);

    char text[128], tip[sizeof(gait_path)];
    const char *path = gait_game_script(tuner->game, panel->role).path;
    snprintf(text, sizeof text, "Save %zu change%s", all, all == 1 ? "" : "s");
    snprintf(tip, sizeof tip, "Writes the values into the script, and changes nothing else:\n%s",
             path);
    if (gait_ui_button(row, all ? text : gait_path_name(path),
                       all ? GAIT_BUTTON_STYLE_URGENT : GAIT_BUTTON_STYLE_DISABLED, tip)) {
        gait_tuner_save(tuner);
    }
}

void gait_panel_draw(gait_panel *panel, gait_tuner *tuner, gait_rect rect,
                     const gait_panel_section *sections, size_t section_count)
{
    gait_gui_begin_window("panel", rect, GAIT_COLOR_PANEL);
    gait_rect inside = gait_inset(rect, 12, 0);
    draw_tabs(panel, tuner, gait_cut_top(&inside, 40));
    gait_cut_bottom(&inside, 12);
    draw_actions(panel, tuner, gait_cut_bottom(&inside, 28));
    gait_cut_bottom(&inside, 6);
    draw_presets(panel, tuner, gait_cut_bottom(&inside, 28));

    for (size_t i = 0; i < section_count && panel->role == GAIT_ROLE_STYLE; i++) {
        float height = fminf(sections[i].height, inside.height - LEAST_LIST_HEIGHT);
        if (height > 0) sections[i].draw(sections[i].user, gait_cut_bottom(&inside, height));
    }

    gait_param_list_draw(&panel->list, tuner, panel->role, gait_inset(inside, 0, 8));
    gait_gui_end_window();
}
