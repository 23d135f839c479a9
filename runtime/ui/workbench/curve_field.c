#include "ui/workbench/curve_field.h"

#include "base/math/vec3.h"
#include <stdio.h>
#include <string.h>

/* In points. A drag must go DEAD_ZONE along an axis to change it, so that pulling a key straight
 * up leaves its x alone. */
static const float REACH = 10, DEAD_ZONE = 5, FOOTER_HEIGHT = 26;

/* A drag moves a key in steps of at least so many to the plot; with Shift, ten times as many. */
static const double X_STEPS = 80.0, Y_STEPS = 40.0;

enum { LINE_POINTS = 128 };

typedef struct {
    gait_rect rect;
    gait_axis x, y;
} plot;

/* ---- Axes ---- */

static double span_of(gait_axis axis)
{
    return axis.high - axis.low;
}

static gait_axis including(gait_axis axis, double value)
{
    return (gait_axis){gait_min(axis.low, value), gait_max(axis.high, value)};
}

static gait_axis not_empty(gait_axis axis)
{
    if (span_of(axis) <= 1e-100) axis.high = axis.low + gait_max(fabs(axis.low), 1.0);
    return axis;
}

/* It holds the file's keys too, so it keeps still unless a key is pulled past them. */
static plot fit_plot(const gait_param *param, gait_rect rect)
{
    const gait_curve *curves[] = {&param->value.curve, &param->file_value.curve};
    gait_axis x = {HUGE_VAL, -HUGE_VAL}, y = {HUGE_VAL, -HUGE_VAL};
    for (size_t c = 0; c < GAIT_COUNT(curves); c++) {
        for (size_t i = 0; i < curves[c]->count; i++) {
            x = including(x, curves[c]->keys[i].x);
            y = including(y, curves[c]->keys[i].y);
        }
    }
    y = including(y, gait_clamp(0.0, param->min, param->max));
    if (gait_field_is_bounded(param)) y = (gait_axis){param->min, param->max};
    return (plot){rect, not_empty(x), not_empty(y)};
}

static gait_gui_point point_of(const plot *on, gait_curve_key key)
{
    double across = gait_clamp((key.x - on->x.low) / span_of(on->x), 0.0, 1.0);
    double down = gait_clamp((on->y.high - key.y) / span_of(on->y), 0.0, 1.0);
    return (gait_gui_point){on->rect.x + (float)across * on->rect.width,
                            on->rect.y + (float)down * on->rect.height};
}

static gait_curve_key key_on(const gait_curve *curve, double x)
{
    return (gait_curve_key){x, gait_curve_at(curve->keys, curve->count, x)};
}

/* ---- Drawing ---- */

static void draw_line(const plot *on, const gait_curve *curve, float width, gait_rgba color)
{
    /* The keys are among its points, so that it meets them however sharply it turns. */
    gait_gui_point points[LINE_POINTS + 1 + GAIT_MAX_CURVE_KEYS];
    size_t count = 0, key = 0;
    for (int i = 0; i <= LINE_POINTS; i++) {
        double x = on->x.low + span_of(on->x) * i / LINE_POINTS;
        for (; key < curve->count && curve->keys[key].x <= x; key++) {
            if (curve->keys[key].x < x) points[count++] = point_of(on, curve->keys[key]);
        }
        points[count++] = point_of(on, key_on(curve, x));
    }
    gait_gui_path(points, count, width, color);
}

static void draw_shade(const plot *on, const gait_curve *curve, gait_rgba color)
{
    float zero = point_of(on, (gait_curve_key){0.0, 0.0}).y;
    for (int step = 0; step < (int)on->rect.width / 2; step++) {
        float offset = 2.0f * (float)step;
        double x = on->x.low + span_of(on->x) * (double)((offset + 1) / on->rect.width);
        float y = point_of(on, key_on(curve, x)).y;
        gait_gui_fill((gait_rect){on->rect.x + offset, fminf(y, zero), 2, fabsf(y - zero)}, 0,
                      color);
    }
}

static void draw_grid(const plot *on)
{
    gait_rect rect = on->rect;
    for (int i = 0; i <= 2; i++) {
        float y = roundf(rect.y + rect.height * (float)i / 2);
        gait_gui_fill((gait_rect){rect.x, y, rect.width, 1}, 0, GAIT_COLOR_WELL);
    }
    gait_rect top = {rect.x - 38, rect.y - 7, 30, 14}, bottom = top;
    bottom.y += rect.height;
    gait_ui_label_right(top, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%.3g", on->y.high);
    gait_ui_label_right(bottom, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%.3g", on->y.low);
}

static void draw_reading(const plot *on, gait_curve_key reading)
{
    gait_gui_point at = point_of(on, reading);
    gait_gui_fill((gait_rect){at.x - 1, on->rect.y, 2, on->rect.height}, 0,
                  gait_faded(GAIT_COLOR_GOOD, 0.55f));
    gait_gui_disc(at, 4, GAIT_COLOR_GOOD);
}

static void draw_key(gait_gui_point at, float radius, gait_rgba color, bool filled)
{
    gait_gui_disc(at, radius, color);
    if (!filled) gait_gui_disc(at, radius - 1.75f, GAIT_COLOR_PANEL);
}

static void draw_title(gait_rect row, const gait_param *param, double read_at)
{
    if (!isnan(read_at)) {
        gait_cut_right(&row, 5 + gait_ui_label_right(row, GAIT_FONT_SMALL, GAIT_COLOR_MUTED,
                                                     "at %.3g", read_at));
    }
    gait_field_draw_unit(&row, param);
    if (!isnan(read_at)) {
        gait_cut_right(&row, 6 + gait_ui_label_right(row, GAIT_FONT_BODY, GAIT_COLOR_GOOD, "%.3g",
                                                     key_on(&param->value.curve, read_at).y));
    }
    gait_field_draw_name(row, param);
}

/* ---- The pointer ---- */

/* The index of the nearest key within reach, or else the number of keys. */
static size_t key_under(const plot *on, const gait_curve *curve, gait_gui_point pointer)
{
    size_t nearest = curve->count;
    float least = REACH;
    for (size_t i = 0; i < curve->count; i++) {
        gait_gui_point at = point_of(on, curve->keys[i]);
        float distance = hypotf(at.x - pointer.x, at.y - pointer.y);
        if (distance < least) nearest = i;
        least = fminf(least, distance);
    }
    return nearest;
}

/* The key that a click would add. Near the line it is on the line, and leaves the shape alone. */
static gait_curve_key new_key_under(const plot *on, const gait_param *param, gait_gui_point pointer)
{
    double across = gait_clamp((double)((pointer.x - on->rect.x) / on->rect.width), 0.0, 1.0);
    double down = gait_clamp((double)((pointer.y - on->rect.y) / on->rect.height), 0.0, 1.0);
    double x = gait_round_to_step(on->x.low + across * span_of(on->x), 0.0,
                                  gait_round_step(span_of(on->x) / X_STEPS));
    gait_curve_key key = key_on(&param->value.curve, x);
    if (fabsf(point_of(on, key).y - pointer.y) > REACH) key.y = on->y.high - down * span_of(on->y);
    key.y = gait_field_round(param, key.y, span_of(on->y) / Y_STEPS);
    return key;
}

static gait_field_result take_hold(gait_field_state *state, const gait_param *param, const plot *on,
                                   gait_gui_point pointer, gait_curve *curve, gait_error *error)
{
    size_t index = key_under(on, curve, pointer);
    bool is_new = index == curve->count;
    if (is_new && !gait_curve_insert(curve, new_key_under(on, param, pointer), &index)) {
        state->key = (gait_chosen_key){0};
        if (curve->count < GAIT_MAX_CURVE_KEYS) return GAIT_FIELD_UNCHANGED;
        gait_error_set(error, GAIT_ERROR_LIMIT, "A curve has at most %d keys", GAIT_MAX_CURVE_KEYS);
        return GAIT_FIELD_REFUSED;
    }
    gait_curve_key key = curve->keys[index];
    state->key = (gait_chosen_key){
        .index = index, .held = true, .start = key, .wanted = key, .x = on->x, .y = on->y};
    gait_copy_cut(state->key.curve, sizeof state->key.curve, param->name);
    state->moved = false;
    return is_new ? gait_field_dragged(state) : GAIT_FIELD_UNCHANGED;
}

/* It stops a step short of its neighbours. */
static double dragged_x(const gait_curve *curve, size_t index, double wanted, double step)
{
    double low = index > 0 ? curve->keys[index - 1].x : -HUGE_VAL;
    double high = index + 1 < curve->count ? curve->keys[index + 1].x : HUGE_VAL;
    double x = gait_round_to_step(gait_clamp(wanted, low + step, high - step), 0.0, step);
    return x > low && x < high ? x : curve->keys[index].x;
}

/* The drag is relative, at the scale that it began with, so the plot may grow under it. */
static gait_field_result drag_key(gait_field_state *state, const gait_param *param, gait_rect rect,
                                  gait_interaction touch, gait_curve *curve)
{
    gait_chosen_key *chosen = &state->key;
    double fineness = touch.fine ? 10.0 : 1.0;
    double x_span = span_of(chosen->x) / fineness, y_span = span_of(chosen->y) / fineness;
    chosen->wanted.x += (double)(touch.motion.x / rect.width) * x_span;
    chosen->wanted.y -= (double)(touch.motion.y / rect.height) * y_span;
    chosen->left_x |=
        fabs(chosen->wanted.x - chosen->start.x) > (double)(DEAD_ZONE / rect.width) * x_span;
    chosen->left_y |=
        fabs(chosen->wanted.y - chosen->start.y) > (double)(DEAD_ZONE / rect.height) * y_span;

    gait_curve_key *key = &curve->keys[chosen->index];
    if (chosen->left_x)
        key->x =
            dragged_x(curve, chosen->index, chosen->wanted.x, gait_round_step(x_span / X_STEPS));
    if (chosen->left_y) key->y = gait_field_round(param, chosen->wanted.y, y_span / Y_STEPS);
    return gait_curves_equal(curve, &param->value.curve) ? GAIT_FIELD_UNCHANGED
                                                         : gait_field_dragged(state);
}

static gait_field_result remove_key(gait_field_state *state, gait_curve *curve, size_t index,
                                    gait_error *error)
{
    if (gait_curve_remove(curve, index)) {
        state->key = (gait_chosen_key){0};
        return GAIT_FIELD_CHANGED;
    }
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "A curve needs at least one key");
    return GAIT_FIELD_REFUSED;
}

static bool has_chosen_key(const gait_field_state *state, const gait_param *param,
                           const gait_curve *curve)
{
    return strcmp(state->key.curve, param->name) == 0 && state->key.index < curve->count;
}

static gait_field_result follow_pointer(gait_field_state *state, const gait_param *param,
                                        const plot *on, gait_interaction touch, gait_curve *curve,
                                        gait_error *error)
{
    if (touch.pressed) return take_hold(state, param, on, touch.pointer, curve, error);
    size_t under = key_under(on, curve, touch.pointer);
    if (touch.right_clicked && under < curve->count) return remove_key(state, curve, under, error);
    if (!has_chosen_key(state, param, curve) || !state->key.held) return GAIT_FIELD_UNCHANGED;
    state->key.held = touch.held;
    bool moves = (touch.held || touch.released) && (touch.motion.x != 0 || touch.motion.y != 0);
    return moves ? drag_key(state, param, on->rect, touch, curve) : GAIT_FIELD_UNCHANGED;
}

static void draw_plot(const gait_field_state *state, const gait_param *param, const plot *on,
                      gait_interaction touch, double read_at)
{
    const gait_curve *curve = &param->value.curve;
    gait_rgba tint = gait_field_tint(param);
    draw_grid(on);
    draw_shade(on, curve, gait_faded(tint, 0.14f));
    if (param->differs) draw_line(on, &param->file_value.curve, 1, GAIT_COLOR_FAINT);
    draw_line(on, curve, 2, tint);

    bool points = touch.hovered && !touch.held;
    size_t under = points ? key_under(on, curve, touch.pointer) : curve->count;
    for (size_t i = 0; i < curve->count; i++) {
        bool chosen = has_chosen_key(state, param, curve) && state->key.index == i;
        draw_key(point_of(on, curve->keys[i]), i == under || chosen ? 6.0f : 4.5f,
                 chosen ? GAIT_COLOR_TEXT : tint, chosen || i == under);
    }
    if (points && under == curve->count) {
        draw_key(point_of(on, new_key_under(on, param, touch.pointer)), 4.5f, GAIT_COLOR_MUTED,
                 false);
    }
    if (!isnan(read_at)) draw_reading(on, key_on(curve, read_at));
}

/* ---- The chosen key's numbers ---- */

/* Cuts a box off the left of `row`. True once another text has been typed into it. */
static bool number_box(gait_field_state *state, const gait_param *param, gait_rect *row,
                       const char *axis, double number)
{
    char id[sizeof state->typing], shown[32];
    snprintf(id, sizeof id, "%s\n%zu%s", param->name, state->key.index, axis);
    snprintf(shown, sizeof shown, "%.10g", number);
    gait_rect box = gait_cut_left(row, 84);
    gait_cut_left(row, 4);
    if (gait_field_is_typing(state, id)) return gait_field_type(state, id, box, shown, false);

    gait_interaction touch = gait_gui_touch(axis, box);
    gait_gui_fill(box, 4, touch.hovered ? GAIT_COLOR_HOVER : GAIT_COLOR_WELL);
    gait_rect inside = gait_inset(box, 7, 0);
    gait_ui_label(gait_cut_left(&inside, 12), GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", axis);
    gait_ui_label_right(inside, GAIT_FONT_SMALL, GAIT_COLOR_TEXT, "%s", shown);
    if (touch.lingered) gait_gui_tip("Click to type a value");
    return touch.clicked && gait_field_type(state, id, box, shown, true);
}

/* A typed x may take the key past its neighbours. */
static gait_field_result move_key(gait_field_state *state, gait_curve *curve, gait_curve_key to,
                                  gait_error *error)
{
    if (!gait_curve_remove(curve, state->key.index)) {
        curve->keys[0] = to;
    } else if (!gait_curve_insert(curve, to, &state->key.index)) {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "There is already a key at %g", to.x);
        return GAIT_FIELD_REFUSED;
    }
    return GAIT_FIELD_CHANGED;
}

static gait_field_result edit_numbers(gait_field_state *state, const gait_param *param,
                                      gait_rect row, gait_curve *curve, gait_error *error)
{
    gait_curve_key key = curve->keys[state->key.index];
    gait_field_result result = GAIT_FIELD_UNCHANGED;
    if (number_box(state, param, &row, "x", key.x))
        result = gait_field_read_number(state, param, &key.x, error);
    if (number_box(state, param, &row, "y", key.y))
        result = gait_field_read_number(state, param, &key.y, error);
    if (gait_ui_button(gait_cut_right(&row, 70), "Remove",
                       curve->count > 1 ? GAIT_BUTTON_STYLE_PLAIN : GAIT_BUTTON_STYLE_DISABLED,
                       "Removes this key. So does a right click on it"))
        return remove_key(state, curve, state->key.index, error);
    return result == GAIT_FIELD_CHANGED ? move_key(state, curve, key, error) : result;
}

static void draw_ends(gait_rect row, const plot *on)
{
    row.x = on->rect.x - 3;
    row.width = on->rect.width + 6;
    float left = gait_ui_label(row, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%.4g", on->x.low);
    float right = gait_ui_label_right(row, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%.4g", on->x.high);
    gait_ui_label_centered(gait_inset(row, fmaxf(left, right) + 4, 0), GAIT_FONT_SMALL,
                           GAIT_COLOR_FAINT, "Drag a key, or click to add");
}

gait_field_result gait_ui_curve_field(gait_field_state *state, const gait_param *param,
                                      gait_rect rect, double read_at, gait_curve *curve,
                                      gait_error *error)
{
    gait_gui_fill(rect, 4, GAIT_COLOR_WELL);
    gait_rect title = gait_cut_top(&rect, GAIT_ROW_HEIGHT);
    gait_rect footer = gait_inset(gait_cut_bottom(&rect, FOOTER_HEIGHT), 4, 0);
    gait_cut_bottom(&footer, 4);
    gait_cut_left(&rect, 30);
    plot on = fit_plot(param, gait_inset(rect, 12, 8));

    gait_interaction on_title = gait_gui_touch("title", title);
    gait_interaction on_plot = gait_gui_touch("plot", rect);
    draw_title(gait_inset(title, 8, 0), param, read_at);
    draw_plot(state, param, &on, on_plot, read_at);
    if (on_title.lingered) {
        gait_field_show_tip(param, "Drag a key (finely with Shift). Click to add one, and "
                                   "right-click one to remove it. Green marks where it is read.");
    }
    if (on_title.right_clicked && param->differs) {
        *curve = param->file_value.curve;
        return GAIT_FIELD_CHANGED;
    }

    /* A click that ends typing does nothing else, so the number goes to the key that it was for. */
    on_plot.pressed &= !*state->typing;
    gait_field_result result = GAIT_FIELD_UNCHANGED;
    if (has_chosen_key(state, param, curve)) {
        result = edit_numbers(state, param, footer, curve, error);
    } else {
        draw_ends(footer, &on);
    }
    if (result != GAIT_FIELD_UNCHANGED) return result;
    return follow_pointer(state, param, &on, on_plot, curve, error);
}
