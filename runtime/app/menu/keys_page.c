#include "app/menu/keys_page.h"

#include "ui/toolkit/widgets.h"
#include <string.h>

static void rebind(gait_keys_page *page, const gait_control *control, gait_binding binding)
{
    gait_error error;
    if (!gait_bindings_set(page->bindings, control->name, binding, &error)) {
        gait_toast_error(page->toasts, &error);
    }
}

/* The new button goes first, so that the hints show it. What else had it, loses it. */
void gait_keys_page_bind(gait_keys_page *page, gait_button button)
{
    bool usable = button != GAIT_KEY_ESCAPE && gait_button_name(button);
    for (size_t i = 0; usable && i < page->controls->count; i++) {
        const gait_control *control = &page->controls->items[i];
        gait_binding binding = control->binding;
        if (strcmp(control->name, page->listening) == 0) {
            gait_binding ordered = {{button}, 1};
            for (int k = 0; k < binding.count; k++) gait_binding_add(&ordered, binding.buttons[k]);
            rebind(page, control, ordered);
        } else if (gait_binding_has(&binding, button)) {
            gait_binding_remove(&binding, button);
            if (control->rebound) rebind(page, control, binding);
            gait_toast_add(page->toasts, GAIT_TOAST_INFO, "%s no longer does: %s",
                           gait_window_button_label(page->window, button).text, control->label);
        }
    }
    page->listening[0] = '\0';
}

static void draw_bound_buttons(gait_keys_page *page, const gait_control *control, gait_rect *row)
{
    for (int i = 0; i < control->binding.count; i++) {
        gait_button button = control->binding.buttons[i];
        gait_button_label label = gait_window_button_label(page->window, button);
        gait_rect cap = gait_cut_left(row, gait_ui_keycap_width(label.text) + 6);
        gait_cut_left(row, 4);
        if (gait_ui_button(cap, label.text, GAIT_BUTTON_STYLE_PLAIN,
                           "Click to take this key away")) {
            gait_binding binding = control->binding;
            gait_binding_remove(&binding, button);
            rebind(page, control, binding);
        }
    }
}

static void draw_control(gait_keys_page *page, const gait_control *control)
{
    gait_rect row = gait_inset(gait_gui_row(23), 0, 1);
    gait_gui_begin_group(control->name);
    gait_ui_label(gait_cut_left(&row, 170), GAIT_FONT_BODY,
                  control->rebound ? GAIT_COLOR_CHANGED : GAIT_COLOR_TEXT, "%s", control->label);
    if (strcmp(page->listening, control->name) == 0) {
        gait_ui_chip(&row, GAIT_COLOR_ACCENT, "Press a key or a button, or Esc");
    } else {
        if (gait_ui_button(gait_cut_left(&row, 22), "+", GAIT_BUTTON_STYLE_PLAIN,
                           "Add a key or a button")) {
            memcpy(page->listening, control->name, sizeof control->name);
        }
        gait_cut_left(&row, 10);
        draw_bound_buttons(page, control, &row);
    }
    gait_gui_end_group();
}

static void draw_list(gait_keys_page *page, bool tools, gait_rect rect)
{
    gait_gui_begin_list(tools ? "tools" : "moves", rect);
    gait_gui_row(6);
    for (size_t i = 0; i < page->controls->count; i++) {
        const gait_control *control = &page->controls->items[i];
        if ((control->kind == GAIT_CONTROL_TOOL) == tools) draw_control(page, control);
    }
    if (!tools) {
        gait_gui_row(8);
        gait_ui_paragraph(GAIT_COLOR_MUTED,
                          "The mouse and the right stick look, and the left stick moves. Esc frees "
                          "the cursor, and a click takes it back.");
    }
    gait_gui_end_list();
}

void gait_keys_page_draw(gait_keys_page *page, gait_rect rect)
{
    gait_bindings *own = page->bindings;
    gait_rect left = gait_cut_left(&rect, floorf(rect.width / 2)),
              foot = gait_cut_bottom(&left, 28);
    gait_cut_right(&left, 20);
    draw_list(page, false, left);
    draw_list(page, true, rect);
    if (gait_ui_button(gait_cut_left(&foot, 170), "Back to the usual keys",
                       own->count ? GAIT_BUTTON_STYLE_PLAIN : GAIT_BUTTON_STYLE_DISABLED, NULL)) {
        own->count = 0;
    }
}
