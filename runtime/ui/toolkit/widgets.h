/* Gait's labels and controls. Those that react to the pointer go inside a window. */
#ifndef GAIT_UI_TOOLKIT_WIDGETS_H
#define GAIT_UI_TOOLKIT_WIDGETS_H

#include "base/error.h"
#include "ui/toolkit/layout.h"
#include "ui/toolkit/theme.h"

gait_rgba gait_faded(gait_rgba color, float opacity);

/* One line, centred from top to bottom. All return its width. */
float gait_ui_label(gait_rect rect, gait_text_style font, gait_rgba color, const char *format, ...)
    GAIT_PRINTF(4, 5);
float gait_ui_label_right(gait_rect rect, gait_text_style font, gait_rgba color, const char *format,
                          ...) GAIT_PRINTF(4, 5);
float gait_ui_label_centered(gait_rect rect, gait_text_style font, gait_rgba color,
                             const char *text);

typedef struct {
    char text[24];
} gait_unit_label;

/* A unit as it is shown after a number, which it must not run into: "1/s" becomes "/s". */
gait_unit_label gait_ui_unit(const char *unit);

/* Each adds rows to a list. */
void gait_ui_heading(const char *text);
void gait_ui_paragraph(gait_rgba color, const char *text);

/* Each cuts its own width off the left of `row`. */
void gait_ui_keycap(gait_rect *row, const char *key);
void gait_ui_chip(gait_rect *row, gait_rgba color, const char *text);

float gait_ui_keycap_width(const char *key);

typedef enum {
    GAIT_BUTTON_STYLE_PLAIN,
    GAIT_BUTTON_STYLE_ON,
    GAIT_BUTTON_STYLE_URGENT,
    GAIT_BUTTON_STYLE_DISABLED,
} gait_button_style;

typedef enum {
    GAIT_ICON_PLAY,
    GAIT_ICON_PAUSE,
    GAIT_ICON_STEP_BACK,
    GAIT_ICON_STEP_ON,
    GAIT_ICON_RESET,
    GAIT_ICON_UNDO,
    GAIT_ICON_REDO,
    GAIT_ICON_SEARCH,
    GAIT_ICON_CLEAR,
    GAIT_ICON_OPEN,
    GAIT_ICON_CLOSED,
    GAIT_ICON_FOLD,
    GAIT_ICON_UNFOLD,
} gait_icon;

void gait_ui_icon(gait_rect rect, gait_icon icon, gait_rgba ink);

/* True when clicked. `tip` may be NULL. */
bool gait_ui_button(gait_rect rect, const char *text, gait_button_style style, const char *tip);
bool gait_ui_icon_button(gait_rect rect, gait_icon icon, gait_button_style style, const char *tip);

/* Returns the tab that is chosen now. */
int gait_ui_tabs(gait_rect rect, const char *const *names, int count, int chosen);

#endif
