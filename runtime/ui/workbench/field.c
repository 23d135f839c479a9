#include "ui/workbench/field.h"

#include "base/math/vec3.h"
#include "ui/workbench/curve_field.h"
#include <stdio.h>
#include <string.h>

/* How much the value changes over the slider's width. */
static double span_of(const gait_param *param)
{
    if (gait_field_is_bounded(param)) return param->max - param->min;
    return gait_clamp(fabs(param->file_value.number) * 2.0, 1.0, 1e100);
}

static void describe(gait_param_value value, char *text, size_t size)
{
    switch (value.type) {
    case GAIT_PARAM_NUMBER: snprintf(text, size, "%.10g", value.number); break;
    case GAIT_PARAM_BOOLEAN: snprintf(text, size, "%s", value.boolean ? "on" : "off"); break;
    case GAIT_PARAM_TEXT: snprintf(text, size, "%s", value.text); break;
    case GAIT_PARAM_CURVE: snprintf(text, size, "the file's keys"); break;
    }
}

static float offset_of(const gait_param *param, double value, gait_rect bar)
{
    return (float)gait_clamp((value - param->min) / span_of(param), 0.0, 1.0) * bar.width;
}

static void draw_level(gait_rect bar, const gait_param *param)
{
    if (!gait_field_is_bounded(param)) return;
    float filled = offset_of(param, param->value.number, bar);
    gait_gui_fill((gait_rect){bar.x, bar.y, filled, bar.height}, 4,
                  gait_faded(gait_field_tint(param), 0.2f));
    gait_gui_fill((gait_rect){bar.x + 1, bar.y + bar.height - 2, fmaxf(filled - 2, 0), 2}, 1,
                  gait_field_tint(param));
    if (!param->differs) return;

    float x = bar.x + offset_of(param, param->file_value.number, bar), y = bar.y + bar.height;
    gait_gui_triangle((gait_gui_point){x, y - 5}, (gait_gui_point){x + 4, y},
                      (gait_gui_point){x - 4, y}, GAIT_COLOR_TEXT);
}

static void draw_switch(gait_rect *inside, const gait_param *param)
{
    bool on = param->value.boolean;
    gait_rect track = gait_centered(gait_cut_right(inside, 28), 28, 14);
    gait_gui_fill(track, 7, on ? gait_field_tint(param) : GAIT_COLOR_FAINT);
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
    gait_field_draw_unit(inside, param);
    char text[GAIT_PARAM_TEXT_SIZE], shown[21];
    describe(param->value, text, sizeof text);
    gait_copy_cut(shown, sizeof shown, text);
    gait_rgba ink = param->differs ? GAIT_COLOR_CHANGED : GAIT_COLOR_TEXT;
    gait_cut_right(inside, gait_ui_label_right(*inside, GAIT_FONT_BODY, ink, "%s", shown) + 6);
}

static void draw_bar(gait_rect bar, const gait_param *param, gait_interaction touch)
{
    gait_gui_fill(bar, 4, touch.hovered || touch.held ? GAIT_COLOR_HOVER : GAIT_COLOR_WELL);
    if (param->value.type == GAIT_PARAM_NUMBER) draw_level(bar, param);
    gait_rect inside = gait_inset(bar, 8, 0);
    (param->value.type == GAIT_PARAM_BOOLEAN ? draw_switch : draw_value)(&inside, param);
    gait_field_draw_name(inside, param);
    if (!touch.lingered) return;
    gait_field_show_tip(param, param->value.type == GAIT_PARAM_NUMBER
                                   ? "Drag it (finely with Shift), or click to type."
                                   : "");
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
    value->number =
        gait_field_round(param, state->dragged, span_of(param) / (touch.fine ? 1500.0 : 150.0));
    if (!touch.dragged || value->number == param->value.number) return GAIT_FIELD_UNCHANGED;
    return gait_field_dragged(state);
}

static gait_field_result type(gait_field_state *state, const gait_param *param, gait_rect bar,
                              bool start, gait_param_value *value, gait_error *error)
{
    char shown[GAIT_PARAM_TEXT_SIZE];
    describe(param->value, shown, sizeof shown);
    gait_rect box = gait_cut_right(&bar, 120);
    if (!start) gait_field_draw_name(gait_inset(bar, 8, 0), param);
    if (!gait_field_type(state, param->name, box, shown, start)) return GAIT_FIELD_UNCHANGED;
    if (param->value.type == GAIT_PARAM_NUMBER)
        return gait_field_read_number(state, param, &value->number, error);
    memcpy(value->text, state->text, sizeof value->text);
    return GAIT_FIELD_CHANGED;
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
    if (gait_field_is_typing(state, param->name)) {
        return type(state, param, bar, false, value, error);
    }
    gait_interaction touch = gait_gui_touch("bar", bar);
    draw_bar(bar, param, touch);
    if (touch.right_clicked && param->differs) {
        *value = param->file_value;
        return GAIT_FIELD_CHANGED;
    }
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
    char old[GAIT_PARAM_TEXT_SIZE], tip[GAIT_PARAM_TEXT_SIZE + 48];
    describe(param->file_value, old, sizeof old);
    snprintf(tip, sizeof tip, "Back to %s %s", old,
             param->value.type == GAIT_PARAM_CURVE ? "" : gait_ui_unit(param->unit).text);
    return gait_ui_icon_button(rect, GAIT_ICON_RESET, GAIT_BUTTON_STYLE_PLAIN, tip);
}

gait_field_result gait_ui_field(gait_field_state *state, const gait_param *param, double read_at,
                                gait_param_value *value, gait_error *error)
{
    bool is_curve = param->value.type == GAIT_PARAM_CURVE;
    gait_rect bar = gait_gui_row((is_curve ? GAIT_CURVE_FIELD_HEIGHT : GAIT_ROW_HEIGHT) + 3);
    gait_cut_bottom(&bar, 3);
    gait_rect side = gait_cut_right(&bar, 24);
    gait_cut_right(&bar, 3);

    *value = param->value;
    gait_gui_begin_group(param->name);
    gait_field_result result =
        is_curve ? gait_ui_curve_field(state, param, bar, read_at, &value->curve, error)
                 : edit(state, param, bar, value, error);
    if (param->differs && reset_button(gait_cut_top(&side, GAIT_ROW_HEIGHT), param)) {
        *value = param->file_value;
        result = GAIT_FIELD_CHANGED;
    }
    gait_gui_end_group();
    return result;
}
