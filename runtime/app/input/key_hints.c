/* The strip of keys along the bottom: those that matter now, as they are really bound. */
#include "app/state.h"

#include "ui/toolkit/widgets.h"
#include <string.h>

static const float STRIP_HEIGHT = 30, HINT_GAP = 14;

typedef struct {
    char key[96];
    const char *text;
} hint;

typedef struct {
    hint items[24];
    size_t count;
} hint_list;

/* A control's first button, or its first on the gamepad while that is what the hands are on. */
static gait_button_label label_of(const gait_app *app, const gait_control *control)
{
    if (!control || control->binding.count == 0) return (gait_button_label){""};
    gait_button button = control->binding.buttons[0];
    for (int i = control->binding.count; app->input.uses_pad && i-- > 0;) {
        if (gait_button_is_pad(control->binding.buttons[i])) button = control->binding.buttons[i];
    }
    return gait_window_button_label(app->display.window, button);
}

gait_button_label gait_app_key_for(const gait_app *app, gait_tool tool)
{
    return label_of(app, gait_controls_find(&app->input.controls, GAIT_CONTROL_TOOL, (int)tool));
}

static void add(hint_list *list, const char *key, const char *text)
{
    if (!*key || list->count == GAIT_COUNT(list->items)) return;
    hint *item = &list->items[list->count++];
    snprintf(item->key, sizeof item->key, "%s", key);
    item->text = text;
}

static void add_tool(hint_list *list, const gait_app *app, gait_tool tool, const char *text)
{
    add(list, gait_app_key_for(app, tool).text, text);
}

static void add_movement(hint_list *list, const gait_app *app)
{
    static const int ORDER[] = {GAIT_MOVE_FORWARD, GAIT_MOVE_LEFT, GAIT_MOVE_BACK, GAIT_MOVE_RIGHT};
    char keys[sizeof list->items[0].key] = "";
    for (size_t i = 0; i < GAIT_COUNT(ORDER); i++) {
        gait_button_label label =
            label_of(app, gait_controls_find(&app->input.controls, GAIT_CONTROL_MOVE, ORDER[i]));
        size_t used = strlen(keys);
        snprintf(keys + used, sizeof keys - used, "%s%s", used && strlen(label.text) > 1 ? " " : "",
                 label.text);
    }
    add(list, app->input.uses_pad ? "Left stick" : keys, "Move");
}

static void add_actions(hint_list *list, const gait_app *app, int first, int last)
{
    for (size_t i = 0; i < app->input.controls.count; i++) {
        const gait_control *control = &app->input.controls.items[i];
        bool wanted = control->number >= first && control->number <= last;
        if (control->kind != GAIT_CONTROL_ACTION || !wanted) continue;
        add(list, label_of(app, control).text, control->label);
    }
}

/* The most useful come first, since a narrow window drops the last. */
static void choose_hints(hint_list *list, const gait_app *app)
{
    add_tool(list, app, GAIT_TOOL_HELP, "All keys");
    if (app->clock.paused || app->replay) {
        add_tool(list, app, GAIT_TOOL_PAUSE, app->clock.paused ? "Play on" : "Pause");
        add_tool(list, app, GAIT_TOOL_LOOP, "Loop");
        add_tool(list, app, GAIT_TOOL_REWIND, "Rewind");
        if (app->free_camera.on) add(list, "Drag", "Look");
        if (app->free_camera.on) add_movement(list, app);
        if (gait_app_can_tune(app)) add_tool(list, app, GAIT_TOOL_SAVE, "Save");
        return;
    }
    if (app->display.window && !app->input.has_mouse) add(list, "Click", "Take the mouse");
    add_tool(list, app, GAIT_TOOL_PANEL, "Tune");
    add_tool(list, app, GAIT_TOOL_PAUSE, "Pause and edit");
    add_tool(list, app, GAIT_TOOL_MENU, "Menu");
    add_movement(list, app);
    add_actions(list, app, GAIT_ACTION_JUMP, GAIT_ACTION_JUMP);
    add_actions(list, app, GAIT_BUILTIN_ACTIONS, GAIT_MAX_ACTIONS);
    add_actions(list, app, GAIT_ACTION_RUN, GAIT_ACTION_CROUCH);
    add_tool(list, app, GAIT_TOOL_NEXT_STYLE, "Style");
    add_tool(list, app, GAIT_TOOL_NEXT_CAMERA, "Camera");
    add_tool(list, app, GAIT_TOOL_RESPAWN, "Respawn");
}

static float width_of(const hint *item)
{
    return gait_ui_keycap_width(item->key) + 3 +
           ceilf(gait_gui_measure(GAIT_FONT_SMALL, 0, item->text).x) + HINT_GAP;
}

void gait_app_draw_key_hints(const gait_app *app, gait_rect *area)
{
    hint_list list = {.count = 0};
    choose_hints(&list, app);
    size_t shown = 0;
    float width = 6;
    while (shown < list.count && width + width_of(&list.items[shown]) <= area->width) {
        width += width_of(&list.items[shown++]);
    }
    if (shown == 0) return;

    gait_rect strip = gait_centered(gait_cut_bottom(area, STRIP_HEIGHT), width, STRIP_HEIGHT);
    gait_cut_bottom(area, 8);
    gait_gui_fill(strip, GAIT_ROUNDING, GAIT_COLOR_CARD);
    gait_cut_left(&strip, 8);
    for (size_t i = 0; i < shown; i++) {
        gait_rect cell = gait_cut_left(&strip, width_of(&list.items[i]));
        gait_ui_keycap(&cell, list.items[i].key);
        gait_cut_left(&cell, 3);
        gait_ui_label(cell, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", list.items[i].text);
    }
}
