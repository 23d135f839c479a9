#include "ui/hud/toasts.h"

#include "base/memory/memory.h"
#include "ui/toolkit/widgets.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float MOST_SECONDS = 9, LETTERS_PER_SECOND = 18, FADE_SECONDS = 0.3f, GAP = 6;

static const struct {
    float least_seconds;
    gait_rgba color;
} KINDS[] = {
    [GAIT_TOAST_INFO] = {1.8f, GAIT_COLOR_ACCENT},
    [GAIT_TOAST_SUCCESS] = {2.2f, GAIT_COLOR_GOOD},
    [GAIT_TOAST_ERROR] = {9.0f, GAIT_COLOR_BAD},
    [GAIT_TOAST_RELOADED] = {2.2f, GAIT_COLOR_GOOD},
};

static void drop(gait_toasts *toasts, size_t index)
{
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (toasts->count - index) * sizeof toasts->items[0]);
}

void gait_toast_add(gait_toasts *toasts, gait_toast_kind kind, const char *format, ...)
{
    gait_toast toast = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast.text, sizeof toast.text, format, arguments);
    va_end(arguments);
    float reading = (float)strlen(toast.text) / LETTERS_PER_SECOND;
    toast.seconds_left = fminf(fmaxf(reading, KINDS[kind].least_seconds), MOST_SECONDS);
    toasts->errors += kind == GAIT_TOAST_ERROR;
    if (toasts->echo) toasts->echo(toast.text);

    for (size_t i = toasts->count; i-- > 0;) {
        const gait_toast *old = &toasts->items[i];
        bool stale = kind == GAIT_TOAST_INFO && old->kind == kind;
        if (stale || strcmp(old->text, toast.text) == 0) drop(toasts, i);
    }
    if (toasts->count == GAIT_COUNT(toasts->items)) drop(toasts, 0);
    toasts->items[toasts->count++] = toast;
}

void gait_toast_error(gait_toasts *toasts, const gait_error *error)
{
    gait_toast_add(toasts, GAIT_TOAST_ERROR, "%s", error->message);
}

void gait_toasts_drop(gait_toasts *toasts, gait_toast_kind kind)
{
    for (size_t i = toasts->count; i-- > 0;) {
        if (toasts->items[i].kind == kind) drop(toasts, i);
    }
}

static float wrap_width(gait_rect area)
{
    return fmaxf(fminf(area.width - 44, 560), 80);
}

static float height_of(const gait_toast *toast, gait_rect area)
{
    return ceilf(gait_gui_measure(GAIT_FONT_BODY, wrap_width(area), toast->text).y) + 18;
}

static void draw_toast(const gait_toast *toast, gait_rect *area)
{
    float opacity = toast->seconds_left / FADE_SECONDS;
    float wrap = wrap_width(*area);
    gait_gui_point size = gait_gui_measure(GAIT_FONT_BODY, wrap, toast->text);
    gait_rect row = gait_cut_top(area, height_of(toast, *area));
    gait_cut_top(area, GAP);

    gait_rect card = gait_centered(row, ceilf(size.x) + 44, row.height);
    gait_gui_fill(card, GAIT_ROUNDING, gait_faded(GAIT_COLOR_PANEL, opacity));
    gait_gui_disc((gait_gui_point){card.x + 16, card.y + 17}, 4,
                  gait_faded(KINDS[toast->kind].color, opacity));
    gait_gui_text((gait_rect){card.x + 29, card.y + 9, wrap, size.y}, GAIT_FONT_BODY,
                  gait_faded(GAIT_COLOR_TEXT, opacity), true, toast->text);
}

void gait_toasts_draw(gait_toasts *toasts, gait_rect *area, float most_height, float dt)
{
    size_t first = toasts->count;
    for (float height = 0; first > 0; first--) {
        height += height_of(&toasts->items[first - 1], *area) + GAP;
        if (height > most_height && first < toasts->count) break;
    }
    gait_gui_begin_front();
    for (size_t i = first; i < toasts->count; i++) draw_toast(&toasts->items[i], area);
    gait_gui_end_front();

    for (size_t i = toasts->count; i-- > first;) {
        toasts->items[i].seconds_left -= dt;
        if (toasts->items[i].seconds_left <= 0) drop(toasts, i);
    }
}
