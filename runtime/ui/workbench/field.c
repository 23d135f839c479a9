#include "ui/workbench/field.h"

#include "base/math/vec3.h"
#include "ui/toolkit/widgets.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_bounded(const gait_param *param)
{
    return isfinite(param->max - param->min) && param->max - param->min > 1e-100;
}

/* How much the value changes over the slider's width. */
static double span_of(const gait_param *param)
{
    if (is_bounded(param)) return param->max - param->min;
    return gait_clamp(fabs(param->file_value.number) * 2.0, 1.0, 1e100);
}

/* 1, 2 or 5 times a power of ten, and no more than `most`. */
static double round_step(double most)
{
    double power = pow(10.0, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

/* Dragging gives numbers that a person would have typed, because they end up in the script. */
static double rounded(const gait_param *param, double value, bool fine)
{
    double step = param->step;
    if (step <= 0.0) step = round_step(span_of(param) / (fine ? 1500.0 : 150.0));
    double origin = param->step > 0.0 && isfinite(param->min) ? param->min : 0.0;
    char digits[40];
    snprintf(digits, sizeof digits, "%.12g", origin + round((value - origin) / step) * step + 0.0);
    return gait_clamp(strtod(digits, NULL), param->min, param->max);
}

static void describe(gait_param_value value, char *text, size_t size)
{
    switch (value.type) {
    case GAIT_PARAM_NUMBER: snprintf(text, size, "%.10g", value.number); break;
    case GAIT_PARAM_BOOLEAN: snprintf(text, size, "%s", value.boolean ? "on" : "off"); break;
    case GAIT_PARAM_TEXT: snprintf(text, size, "%s", value.text); break;
    case GAIT_PARAM_CURVE: snprintf(text, size, "%zu keys", value.curve.count); break;
    }
}

static void show_tip(const gait_param *param)
{
    char tip[1024], range[96] = "";
    if (param->value.type == GAIT_PARAM_NUMBER && is_bounded(param)) {
        snprintf(range, sizeof range, ", from %g to %g", param->min, param->max);
    }
    const char *usage = param->value.type == GAIT_PARAM_NUMBER
                            ? "\nDrag it (finely with Shift), or click to type."
                            : "";
    snprintf(tip, sizeof tip, "%.600s%s%.100s%s%s", param->tip, *param->tip ? "\n\n" : "",
             param->name, range, usage);
    gait_gui_tip(tip);
}

static void draw_name(gait_rect rect, const gait_param *param)
{
    char name[96];
    snprintf(name, sizeof name, "%s", param->name);
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    name[0] = (char)toupper((unsigned char)name[0]);
    gait_ui_label(rect, GAIT_FONT_BODY, GAIT_COLOR_TEXT, "%s", name);
}

static gait_rgba tint_of(const gait_param *param)
{
    return param->differs ? GAIT_COLOR_CHANGED : GAIT_COLOR_ACCENT;
}

static float offset_of(const gait_param *param, double value, gait_rect bar)
{
    return (float)gait_clamp((value - param->min) / span_of(param), 0.0, 1.0) * bar.width;
}

static void draw_level(gait_rect bar, const gait_param *param)
{
    if (!is_bounded(param)) return;
    float filled = offset_of(param, param->value.number, bar);
    gait_gui_fill((gait_rect){bar.x, bar.y, filled, bar.height}, 4,
                  gait_faded(tint_of(param), 0.2f));
    gait_gui_fill((gait_rect){bar.x + 1, bar.y + bar.height - 2, fmaxf(filled - 2, 0), 2}, 1,
                  tint_of(param));
    if (!param->differs) return;

    float x = bar.x + offset_of(param, param->file_value.number, bar), y = bar.y + bar.height;
    gait_gui_triangle((gait_gui_point){x, y - 5}, (gait_gui_point){x + 4, y},
                      (gait_gui_point){x - 4, y}, GAIT_COLOR_TEXT);
}

static void draw_switch(gait_rect *inside, const gait_param *param)
{
    bool on = param->value.boolean;
    gait_rect track = gait_centered(gait_cut_right(inside, 28), 28, 14);
    gait_gui_fill(track, 7, on ? tint_of(param) : GAIT_COLOR_FAINT);
    gait_gui_disc((gait_gui_point){track.x + (on ? 21.0f : 7.0f), track.y + 7}, 5, GAIT_COLOR_INK);
}

static void draw_value(gait_rect *inside, const gait_param *param)
{
    if (param->choice_count > 0) {
        gait_gui_point at = gait_middle(gait_cut_right(inside, 12));
        gait_gui_triangle((gait_gui_point){at.x - 2, at.y - 2},
                          (gait_gui_point){at.x + 6, at.y - 2},
                          (gait_gui_point){at.x + 2, at.y + 3}, GAIT_COLOR_MUTED);
    }
    if (*param->unit) {
        float width =
            gait_ui_label_right(*inside, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%.12s", param->unit);
        gait_cut_right(inside, width + 4);
    }
    char text[GAIT_PARAM_TEXT_SIZE];
    describe(param->value, text, sizeof text);
    gait_rgba ink = param->differs ? GAIT_COLOR_CHANGED : GAIT_COLOR_TEXT;
    gait_cut_right(inside, gait_ui_label_right(*inside, GAIT_FONT_BODY, ink, "%.20s", text) + 6);
}

static void draw_bar(gait_rect bar, const gait_param *param, gait_interaction touch)
{
    gait_gui_fill(bar, 4, touch.hovered || touch.held ? GAIT_COLOR_HOVER : GAIT_COLOR_WELL);
    if (param->value.type == GAIT_PARAM_NUMBER) draw_level(bar, param);
    gait_rect inside = gait_inset(bar, 8, 0);
    (param->value.type == GAIT_PARAM_BOOLEAN ? draw_switch : draw_value)(&inside, param);
    draw_name(inside, param);
    if (touch.lingered) show_tip(param);
}

/* The drag is relative, so that taking hold of a slider does not disturb its value. */
static gait_field_result drag(gait_field_state *state, const gait_param *param, gait_rect bar,
                              gait_interaction touch, gait_param_value *value)
{
    if (touch.pressed) {
        state->dragged = param->value.number;
        state->moved = false;
        return GAIT_FIELD_UNCHANGED;
    }
    if (!(touch.held || touch.released) || touch.motion.x == 0) return GAIT_FIELD_UNCHANGED;

    double change = (double)(touch.motion.x / bar.width) * span_of(param) / (touch.fine ? 10 : 1);
    state->dragged = gait_clamp(state->dragged + change, param->min, param->max);
    value->number = rounded(param, state->dragged, touch.fine);
    if (!touch.dragged || value->number == param->value.number) return GAIT_FIELD_UNCHANGED;

    bool again = state->moved;
    state->moved = true;
    return again ? GAIT_FIELD_DRAGGED_ON : GAIT_FIELD_CHANGED;
}

static bool parse_number(const char *text, const char *unit, double *number)
{
    char digits[GAIT_PARAM_TEXT_SIZE], *end;
    snprintf(digits, sizeof digits, "%s", text);
    /* 1,5 is a decimal comma. 1,500 could be either, so it is refused. */
    char *comma = strchr(digits, ',');
    if (comma && strspn(comma + 1, "0123456789") != 3) *comma = '.';
    *number = strtod(digits, &end);
    bool found = end != digits && isfinite(*number);
    end += strspn(end, " ");
    return found && (!*end || strcmp(end, unit) == 0);
}

static gait_field_result type(gait_field_state *state, const gait_param *param, gait_rect bar,
                              bool start, gait_param_value *value, gait_error *error)
{
    char before[GAIT_PARAM_TEXT_SIZE];
    describe(param->value, before, sizeof before);
    if (start) {
        snprintf(state->typing, sizeof state->typing, "%s", param->name);
        memcpy(state->text, before, sizeof before);
    }
    gait_rect box = gait_cut_right(&bar, 120);
    if (!start) draw_name(gait_inset(bar, 8, 0), param);
    gait_text_entry entry =
        gait_gui_text_field("typed", box, state->text, sizeof state->text, start);
    gait_gui_outline(box, 4, GAIT_COLOR_ACCENT);
    if (entry == GAIT_ENTRY_OPEN) return GAIT_FIELD_UNCHANGED;

    state->typing[0] = '\0';
    if (entry == GAIT_ENTRY_DROPPED || strcmp(state->text, before) == 0) {
        return GAIT_FIELD_UNCHANGED;
    }
    if (param->value.type == GAIT_PARAM_TEXT) {
        memcpy(value->text, state->text, sizeof value->text);
        return GAIT_FIELD_CHANGED;
    }
    if (parse_number(state->text, param->unit, &value->number)) return GAIT_FIELD_CHANGED;
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "%s takes a number such as 1.5, not '%s'",
                   param->name, state->text);
    return GAIT_FIELD_REFUSED;
}

static gait_field_result choose(const gait_param *param, gait_rect bar, bool open,
                                gait_param_value *value)
{
    int current = -1;
    for (size_t i = 0; i < param->choice_count; i++) {
        if (strcmp(param->choices[i], param->value.text) == 0) current = (int)i;
    }
    int picked = gait_gui_drop_down("choices", gait_cut_right(&bar, 170), open, param->choices,
                                    param->choice_count, current);
    if (picked < 0 || picked == current) return GAIT_FIELD_UNCHANGED;
    snprintf(value->text, sizeof value->text, "%s", param->choices[picked]);
    return GAIT_FIELD_CHANGED;
}

static gait_field_result edit(gait_field_state *state, const gait_param *param, gait_rect bar,
                              gait_param_value *value, gait_error *error)
{
    if (strcmp(state->typing, param->name) == 0) {
        return type(state, param, bar, false, value, error);
    }
    gait_interaction touch = gait_gui_touch("bar", bar);
    draw_bar(bar, param, touch);
    if (touch.right_clicked && param->differs) {
        *value = param->file_value;
        return GAIT_FIELD_CHANGED;
    }
    if (param->value.type == GAIT_PARAM_CURVE) return GAIT_FIELD_UNCHANGED;
    if (param->choice_count > 0) return choose(param, bar, touch.clicked, value);
    if (param->value.type == GAIT_PARAM_BOOLEAN) {
        value->boolean = !param->value.boolean;
        return touch.clicked ? GAIT_FIELD_CHANGED : GAIT_FIELD_UNCHANGED;
    }
    if (touch.clicked && !touch.dragged) return type(state, param, bar, true, value, error);
    if (param->value.type == GAIT_PARAM_TEXT) return GAIT_FIELD_UNCHANGED;
    return drag(state, param, bar, touch, value);
}

static bool reset_button(gait_rect rect, const gait_param *param)
{
    char old[GAIT_PARAM_TEXT_SIZE], tip[GAIT_PARAM_TEXT_SIZE + 32];
    describe(param->file_value, old, sizeof old);
    snprintf(tip, sizeof tip, "Back to %s %.12s", old, param->unit);
    return gait_ui_icon_button(rect, GAIT_ICON_RESET, GAIT_BUTTON_STYLE_PLAIN, tip);
}

gait_field_result gait_ui_field(gait_field_state *state, const gait_param *param,
                                gait_param_value *value, gait_error *error)
{
    gait_rect bar = gait_gui_row(GAIT_ROW_HEIGHT + 3);
    gait_cut_bottom(&bar, 3);
    gait_rect side = gait_cut_right(&bar, 24);
    gait_cut_right(&bar, 3);

    *value = param->value;
    gait_gui_begin_group(param->name);
    gait_field_result result = edit(state, param, bar, value, error);
    if (param->differs && reset_button(side, param)) {
        *value = param->file_value;
        result = GAIT_FIELD_CHANGED;
    }
    gait_gui_end_group();
    return result;
}
