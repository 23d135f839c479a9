#include "ui/toolkit/widgets.h"

#include "base/math/exact_math.h"
#include "base/memory/memory.h"
#include "base/text/text.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LABEL_SIZE = 512 };

gait_rgba gait_faded(gait_rgba color, float opacity)
{
    float alpha = (float)(color & 255u) * fminf(fmaxf(opacity, 0.0f), 1.0f);
    return (color & ~255u) | (gait_rgba)alpha;
}

/* Drops whole characters from the end, and puts dots in their place. */
static void shorten(char text[LABEL_SIZE], gait_text_style font, float width)
{
    static const char DOTS[] = "...";
    size_t size = strlen(text);
    float whole = gait_gui_measure(font, 0, text).x;
    size = (size_t)fminf((float)size * fmaxf(width, 0) / whole + 4, (float)size);
    if (size > LABEL_SIZE - sizeof DOTS) size = LABEL_SIZE - sizeof DOTS;
    while (size > 0) {
        do size--;
        while (size > 0 && (text[size] & 0xc0) == 0x80);
        memcpy(text + size, DOTS, sizeof DOTS);
        if (gait_gui_measure(font, 0, text).x <= width) return;
    }
}

/* `align` goes from 0, left, to 1, right. */
static float place(gait_rect rect, gait_text_style font, gait_rgba color, float align,
                   char text[LABEL_SIZE])
{
    text[strcspn(text, "\r\n")] = '\0';
    gait_gui_point size = gait_gui_measure(font, 0, text);
    float spare = fmaxf(rect.width - size.x, 0.0f);
    gait_cut_left(&rect, floorf(spare * align));
    rect.y += roundf((rect.height - size.y) / 2);
    if (size.x > fmaxf(rect.width, 0) + 1) shorten(text, font, rect.width);
    gait_gui_text(rect, font, color, false, text);
    return size.x;
}

float gait_ui_label(gait_rect rect, gait_text_style font, gait_rgba color, const char *format, ...)
{
    char text[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return place(rect, font, color, 0.0f, text);
}

float gait_ui_label_right(gait_rect rect, gait_text_style font, gait_rgba color, const char *format,
                          ...)
{
    char text[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return place(rect, font, color, 1.0f, text);
}

float gait_ui_label_centered(gait_rect rect, gait_text_style font, gait_rgba color,
                             const char *text)
{
    char copy[LABEL_SIZE];
    snprintf(copy, sizeof copy, "%s", text);
    return place(rect, font, color, 0.5f, copy);
}

gait_unit_label gait_ui_unit(const char *unit)
{
    unit += strspn(unit, " ");
    if (*unit == '1' && unit[1 + strspn(unit + 1, " ")] == '/') unit = strchr(unit, '/');
    char shortened[17];
    gait_copy_cut(shortened, sizeof shortened, unit);
    gait_unit_label label;
    snprintf(label.text, sizeof label.text, "%s%s", strspn(unit, "0123456789.,") ? "× " : "",
             shortened);
    return label;
}

void gait_ui_heading(const char *text)
{
    gait_rect row = gait_gui_row(30);
    gait_cut_top(&row, 6);
    gait_cut_left(&row, gait_ui_label(row, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", text) + 8);
    if (row.width > 0) gait_gui_fill(gait_centered(row, row.width, 1), 0, GAIT_COLOR_RULE);
}

void gait_ui_paragraph(gait_rgba color, const char *text)
{
    float height = gait_gui_measure(GAIT_FONT_SMALL, gait_gui_row(4).width, text).y;
    gait_gui_text(gait_gui_row(ceilf(height) + 4), GAIT_FONT_SMALL, color, true, text);
}

float gait_ui_keycap_width(const char *key)
{
    return fmaxf(ceilf(gait_gui_measure(GAIT_FONT_SMALL, 0, key).x) + 11, 19) + 3;
}

void gait_ui_keycap(gait_rect *row, const char *key)
{
    gait_rect cell = gait_cut_left(row, gait_ui_keycap_width(key));
    gait_cut_right(&cell, 3);
    gait_rect cap = gait_centered(cell, cell.width, 19);
    gait_gui_fill(cap, 4, GAIT_COLOR_HOVER);
    gait_ui_label_centered(cap, GAIT_FONT_SMALL, GAIT_COLOR_TEXT, key);
}

void gait_ui_chip(gait_rect *row, gait_rgba color, const char *text)
{
    float width = ceilf(gait_gui_measure(GAIT_FONT_SMALL, 0, text).x) + 16;
    gait_rect chip = gait_centered(gait_cut_left(row, width), width, 20);
    gait_cut_left(row, 6);
    gait_gui_fill(chip, 10, gait_faded(color, 0.2f));
    gait_ui_label_centered(chip, GAIT_FONT_SMALL, color, text);
}

/* Draws a button's face, and gives the colour for what goes on it. */
static bool button_face(const char *id, gait_rect rect, gait_button_style style, const char *tip,
                        gait_rgba *ink)
{
    static const gait_rgba FACES[] = {GAIT_COLOR_WELL, GAIT_COLOR_ACCENT, GAIT_COLOR_CHANGED,
                                      GAIT_COLOR_WELL};
    static const gait_rgba INKS[] = {GAIT_COLOR_TEXT, GAIT_COLOR_INK, GAIT_COLOR_INK,
                                     GAIT_COLOR_FAINT};
    gait_interaction touch = gait_gui_touch(id, rect);
    bool enabled = style != GAIT_BUTTON_STYLE_DISABLED;
    gait_gui_fill(rect, 5, FACES[style]);
    if (touch.hovered && enabled) gait_gui_fill(rect, 5, GAIT_COLOR_HOVER);
    if (touch.lingered && tip) gait_gui_tip(tip);
    *ink = INKS[style];
    return touch.clicked && enabled;
}

bool gait_ui_button(gait_rect rect, const char *text, gait_button_style style, const char *tip)
{
    gait_rgba ink;
    bool clicked = button_face(text, rect, style, tip, &ink);
    gait_ui_label_centered(gait_inset(rect, 3, 0), GAIT_FONT_SMALL, ink, text);
    return clicked;
}

/* `facing` is 1 for right and -1 for left. */
static void draw_arrowhead(gait_gui_point at, float facing, gait_rgba ink)
{
    gait_gui_triangle((gait_gui_point){at.x - 4 * facing, at.y - 6 * facing},
                      (gait_gui_point){at.x + 6 * facing, at.y},
                      (gait_gui_point){at.x - 4 * facing, at.y + 6 * facing}, ink);
}

static void draw_reset(gait_gui_point at, gait_rgba ink)
{
    gait_gui_point arc[12];
    for (size_t i = 0; i < GAIT_COUNT(arc); i++) {
        float angle = (float)gait_radians(-135.0 + 26.0 * (double)i);
        arc[i] = (gait_gui_point){at.x + 5 * cosf(angle), at.y + 5 * sinf(angle)};
    }
    gait_gui_path(arc, GAIT_COUNT(arc), 1.5f, ink);
    gait_gui_triangle((gait_gui_point){at.x - 6, at.y - 6.5f},
                      (gait_gui_point){at.x - 0.5f, at.y - 1}, (gait_gui_point){at.x - 6, at.y - 1},
                      ink);
}

/* Its tip is `x` and `y` from `at`, and its arms are as far to each side. */
static void draw_chevron(gait_gui_point at, float x, float y, gait_rgba ink)
{
    gait_gui_point points[] = {{at.x - x + 2 * y, at.y - y + 2 * x},
                               {at.x + x, at.y + y},
                               {at.x - x - 2 * y, at.y - y - 2 * x}};
    gait_gui_path(points, GAIT_COUNT(points), 1.5f, ink);
}

static void draw_hooked_arrow(gait_gui_point at, float facing, gait_rgba ink)
{
    static const gait_gui_point HOOK[] = {{5, -2},    {-2, -2}, {-4.5f, -1}, {-5.5f, 1.5f},
                                          {-4.5f, 4}, {-2, 5},  {1, 5}};
    gait_gui_point points[GAIT_COUNT(HOOK)];
    for (size_t i = 0; i < GAIT_COUNT(HOOK); i++)
        points[i] = (gait_gui_point){at.x + HOOK[i].x * facing, at.y + HOOK[i].y};
    gait_gui_path(points, GAIT_COUNT(points), 1.5f, ink);
    draw_chevron((gait_gui_point){at.x + 3.5f * facing, at.y - 2}, 1.8f * facing, 0, ink);
}

static void draw_stroke(gait_gui_point at, float from, float to, float slope, gait_rgba ink)
{
    gait_gui_point ends[] = {{at.x + from, at.y + from * slope}, {at.x + to, at.y + to * slope}};
    gait_gui_path(ends, GAIT_COUNT(ends), 1.5f, ink);
}

static void draw_lens(gait_gui_point at, gait_rgba ink)
{
    gait_gui_outline((gait_rect){at.x - 6, at.y - 6, 10, 10}, 5, ink);
    draw_stroke(at, 2, 6, 1, ink);
}

void gait_ui_icon(gait_rect rect, gait_icon icon, gait_rgba ink)
{
    gait_gui_point at = gait_middle(rect);
    bool reversed = icon == GAIT_ICON_STEP_BACK || icon == GAIT_ICON_UNDO || icon == GAIT_ICON_FOLD;
    float facing = reversed ? -1.0f : 1.0f;
    switch (icon) {
    case GAIT_ICON_PLAY: draw_arrowhead(at, 1, ink); break;
    case GAIT_ICON_PAUSE:
        gait_gui_fill((gait_rect){at.x - 5, at.y - 6, 3.5f, 12}, 1, ink);
        gait_gui_fill((gait_rect){at.x + 1.5f, at.y - 6, 3.5f, 12}, 1, ink);
        break;
    case GAIT_ICON_STEP_BACK:
    case GAIT_ICON_STEP_ON:
        draw_arrowhead((gait_gui_point){at.x - 2 * facing, at.y}, facing, ink);
        gait_gui_fill((gait_rect){at.x + 5 * facing - 1, at.y - 6, 2, 12}, 0, ink);
        break;
    case GAIT_ICON_RESET: draw_reset(at, ink); break;
    case GAIT_ICON_UNDO:
    case GAIT_ICON_REDO: draw_hooked_arrow(at, facing, ink); break;
    case GAIT_ICON_SEARCH: draw_lens(at, ink); break;
    case GAIT_ICON_CLEAR:
        draw_stroke(at, -4, 4, 1, ink);
        draw_stroke(at, -4, 4, -1, ink);
        break;
    case GAIT_ICON_OPEN: draw_chevron(at, 0, 2, ink); break;
    case GAIT_ICON_CLOSED: draw_chevron(at, 2, 0, ink); break;
    case GAIT_ICON_FOLD:
    case GAIT_ICON_UNFOLD:
        draw_chevron((gait_gui_point){at.x, at.y - 3}, 0, 2 * facing, ink);
        draw_chevron((gait_gui_point){at.x, at.y + 3}, 0, 2 * facing, ink);
        break;
    }
}

bool gait_ui_icon_button(gait_rect rect, gait_icon icon, gait_button_style style, const char *tip)
{
    char id[16];
    snprintf(id, sizeof id, "icon %d", (int)icon);
    gait_rgba ink;
    bool clicked = button_face(id, rect, style, tip, &ink);
    gait_ui_icon(rect, icon, ink);
    return clicked;
}

int gait_ui_tabs(gait_rect rect, const char *const *names, int count, int chosen)
{
    gait_gui_fill((gait_rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, 0, GAIT_COLOR_RULE);
    float width = floorf(fminf(rect.width / (float)count, 160));
    int clicked = chosen;
    for (int i = 0; i < count; i++) {
        gait_rect tab = gait_cut_left(&rect, width);
        char id[16];
        snprintf(id, sizeof id, "tab %d", i);
        gait_interaction touch = gait_gui_touch(id, tab);
        if (touch.clicked) clicked = i;
        gait_rgba ink = i == chosen || touch.hovered ? GAIT_COLOR_TEXT : GAIT_COLOR_MUTED;
        gait_ui_label_centered(gait_inset(tab, 4, 0), i == chosen ? GAIT_FONT_BOLD : GAIT_FONT_BODY,
                               ink, names[i]);
        if (i == chosen) gait_gui_fill(gait_cut_bottom(&tab, 2), 0, GAIT_COLOR_ACCENT);
    }
    return clicked;
}
