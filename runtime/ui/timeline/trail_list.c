#include "ui/timeline/trail_list.h"

#include "ui/toolkit/widgets.h"
#include <stdio.h>

static const float LINE_HEIGHT = 18, CELL_WIDTH = 42, NAME_WIDTH = 76, PLOT_HEIGHT = 52;
enum { PLOT_POINTS = 48 };

typedef struct {
    const gait_pin *pins[GAIT_MAX_PINS + 2];
    gait_rgba colors[GAIT_MAX_PINS + 2];
    size_t count;
} columns;

static void add_column(columns *table, const gait_pin *pin, gait_rgba color)
{
    table->pins[table->count] = pin;
    table->colors[table->count++] = color;
}

/* A line of the legend. True when its button is clicked. */
static bool draw_entry(const char *text, gait_rgba color, bool is_pinned)
{
    gait_rect row = gait_inset(gait_gui_row(23), 0, 2);
    gait_gui_begin_group(text);
    bool clicked = gait_ui_button(gait_cut_right(&row, is_pinned ? 24.0f : 40.0f),
                                  is_pinned ? "×" : "Pin", GAIT_BUTTON_STYLE_PLAIN,
                                  is_pinned ? "Removes this trail" : "Keeps this trail on show");
    gait_gui_end_group();
    gait_gui_fill(gait_centered(gait_cut_left(&row, 18), 18, 4), 2, color);
    gait_ui_label(gait_inset(row, 7, 0), GAIT_FONT_SMALL, GAIT_COLOR_TEXT, "%s", text);
    return clicked;
}

/* One that is the same as a pin needs no column of its own. True when it is to be pinned. */
static bool add_unpinned(columns *table, size_t pinned, const gait_pin *trail, gait_rgba color,
                         const char *when)
{
    if (!trail) return false;
    size_t same = 0;
    while (same < pinned && !gait_pins_agree(table->pins[same], trail)) same++;
    if (same == pinned) add_column(table, trail, color);

    char text[GAIT_PARAM_TEXT_SIZE + 32];
    const char *name = same < pinned ? table->pins[same]->name : trail->name;
    snprintf(text, sizeof text, "%s%s%s", when, same < pinned ? ", as " : *name ? ": " : "", name);
    return draw_entry(text, same < pinned ? table->colors[same] : color, false);
}

static void draw_name(gait_rect rect, const gait_fact *fact, gait_rgba color)
{
    gait_cut_left(&rect, 5 + gait_ui_label(rect, GAIT_FONT_SMALL, color, "%s", fact->name));
    if (rect.width > gait_gui_measure(GAIT_FONT_SMALL, 0, fact->unit).x)
        gait_ui_label(rect, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%s", fact->unit);
}

static gait_param_value text_of(const gait_fact *fact)
{
    if (!fact) return gait_param_text("none");
    gait_param_value text = gait_param_text(fact->value.type == GAIT_PARAM_CURVE ? "curve" : "");
    if (fact->value.type == GAIT_PARAM_TEXT) return fact->value;
    if (fact->value.type == GAIT_PARAM_BOOLEAN)
        return gait_param_text(fact->value.boolean ? "on" : "off");
    if (fact->value.type == GAIT_PARAM_NUMBER) {
        snprintf(text.text, sizeof text.text, fact->kind == GAIT_FACT_OUTCOME ? "%.2f" : "%.6g",
                 fact->value.number);
    }
    return text;
}

/* Beside the name if they fit, and otherwise under it, in as many lines as they need. */
static void draw_cells(const columns *table, const gait_fact *like, bool differs)
{
    gait_rect row = gait_gui_row(LINE_HEIGHT);
    float width = CELL_WIDTH * (float)table->count;
    float name_width = gait_gui_measure(GAIT_FONT_SMALL, 0, like->name).x;
    bool beside = row.width - width >= fmaxf(name_width, NAME_WIDTH);
    gait_rect cells = beside ? gait_cut_right(&row, width) : (gait_rect){0};
    draw_name(row, like, differs ? GAIT_COLOR_TEXT : GAIT_COLOR_MUTED);
    for (size_t i = 0; i < table->count; i++) {
        if (cells.width < CELL_WIDTH - 1) {
            cells = gait_gui_row(LINE_HEIGHT - 2);
            gait_cut_left(&cells, fmaxf(cells.width - width, 0));
        }
        gait_ui_label_right(
            gait_cut_left(&cells, CELL_WIDTH), GAIT_FONT_SMALL,
            gait_faded(table->colors[i], differs || table->count == 1 ? 1.0f : 0.5f), "%s",
            text_of(gait_pin_find(table->pins[i], like)).text);
    }
}

static void draw_lines(const columns *table, const gait_fact *like)
{
    draw_name(gait_gui_row(LINE_HEIGHT), like, GAIT_COLOR_TEXT);
    for (size_t i = 0; i < table->count; i++) {
        gait_param_value text = text_of(gait_pin_find(table->pins[i], like));
        float width = gait_gui_row(0).width - 10;
        gait_rect row =
            gait_gui_row(ceilf(gait_gui_measure(GAIT_FONT_SMALL, width, text.text).y) + 2);
        gait_cut_left(&row, 10);
        gait_gui_text(row, GAIT_FONT_SMALL, table->colors[i], true, text.text);
    }
}

static const gait_curve *curve_of(const gait_pin *pin, const gait_fact *like)
{
    const gait_fact *fact = gait_pin_find(pin, like);
    return fact && fact->value.type == GAIT_PARAM_CURVE ? &fact->value.curve : NULL;
}

static void draw_curves(const columns *table, const gait_fact *like)
{
    gait_curve_key low = {HUGE_VAL, HUGE_VAL}, high = {-HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < table->count; i++) {
        const gait_curve *curve = curve_of(table->pins[i], like);
        for (size_t k = 0; curve && k < curve->count; k++) {
            gait_curve_key key = curve->keys[k];
            low = (gait_curve_key){gait_min(low.x, key.x), gait_min(low.y, key.y)};
            high = (gait_curve_key){gait_max(high.x, key.x), gait_max(high.y, key.y)};
        }
    }
    gait_rect title = gait_gui_row(LINE_HEIGHT);
    gait_cut_right(&title, 6 + gait_ui_label_right(title, GAIT_FONT_SMALL, GAIT_COLOR_FAINT,
                                                   "%.4g to %.4g", low.y, high.y));
    draw_name(title, like, GAIT_COLOR_TEXT);
    gait_rect well = gait_inset(gait_gui_row(PLOT_HEIGHT), 0, 2), plot = gait_inset(well, 6, 6);
    gait_gui_fill(well, 4, GAIT_COLOR_WELL);

    /* The last is drawn first and widest, so that a pin of the same curve leaves both in sight. */
    for (size_t i = table->count; i-- > 0;) {
        const gait_curve *curve = curve_of(table->pins[i], like);
        gait_gui_point points[PLOT_POINTS];
        for (size_t k = 0; curve && k < PLOT_POINTS; k++) {
            double along = (double)k / (PLOT_POINTS - 1);
            double y = gait_curve_at(curve->keys, curve->count, low.x + (high.x - low.x) * along);
            double up = (y - low.y) / gait_max(high.y - low.y, 1e-9);
            points[k] = (gait_gui_point){plot.x + plot.width * (float)along,
                                         plot.y + plot.height * (1 - (float)up)};
        }
        if (curve)
            gait_gui_path(points, PLOT_POINTS, i + 1 == table->count ? 3.0f : 1.5f,
                          table->colors[i]);
    }
}

static bool fits_cells(const columns *table, const gait_fact *like)
{
    for (size_t i = 0; i < table->count; i++) {
        gait_param_value text = text_of(gait_pin_find(table->pins[i], like));
        if (gait_gui_measure(GAIT_FONT_SMALL, 0, text.text).x > CELL_WIDTH - 3) return false;
    }
    return true;
}

static bool is_listed_earlier(const columns *table, size_t column, const gait_fact *fact)
{
    for (size_t i = 0; i < column; i++) {
        if (gait_pin_find(table->pins[i], fact)) return true;
    }
    return false;
}

/* Every outcome, and of the other facts those that differ. */
static void draw_facts(const columns *table, gait_fact_kind kind, const char *heading)
{
    for (size_t column = 0; column < table->count; column++) {
        const gait_pin *pin = table->pins[column];
        for (size_t i = 0; i < pin->facts.count; i++) {
            const gait_fact *fact = &pin->facts.items[i];
            if (fact->kind != kind || is_listed_earlier(table, column, fact)) continue;
            bool differs = gait_pins_differ(table->pins, table->count, fact);
            if (!differs && kind != GAIT_FACT_OUTCOME) continue;
            if (heading) gait_ui_heading(heading);
            heading = NULL;
            if (fact->value.type == GAIT_PARAM_CURVE) {
                draw_curves(table, fact);
            } else if (fits_cells(table, fact)) {
                draw_cells(table, fact, differs);
            } else {
                draw_lines(table, fact);
            }
        }
    }
}

static gait_timeline_command draw_buttons(const gait_trail_set *trails, gait_rect row)
{
    gait_timeline_command command = GAIT_TIMELINE_IDLE;
    if (gait_ui_button(gait_cut_left(&row, floorf(row.width / 2) - 2), "Pin all presets",
                       GAIT_BUTTON_STYLE_PLAIN,
                       "Runs the stretch under each of the style's presets"))
        command = GAIT_TIMELINE_PIN_PRESETS;
    gait_cut_left(&row, 4);
    if (gait_ui_button(row, "Camera's path",
                       trails->shows_camera_path ? GAIT_BUTTON_STYLE_ON : GAIT_BUTTON_STYLE_PLAIN,
                       "Shows where the game's camera went"))
        command = GAIT_TIMELINE_TOGGLE_CAMERA_PATH;
    return command;
}

gait_timeline_request gait_trail_list_draw(const gait_trail_set *trails, gait_rect rect)
{
    gait_timeline_request request = {.command = draw_buttons(trails, gait_cut_bottom(&rect, 24))};
    gait_cut_bottom(&rect, 6);
    gait_gui_begin_list("trails", rect);
    columns table = {.count = 0};
    for (size_t slot = 0; slot < GAIT_MAX_PINS; slot++) {
        if (!trails->pins[slot]) continue;
        add_column(&table, trails->pins[slot], gait_pin_color(slot));
        if (draw_entry(trails->pins[slot]->name, gait_pin_color(slot), true))
            request = (gait_timeline_request){GAIT_TIMELINE_UNPIN, .slot = slot};
    }
    size_t pinned = table.count;
    if (add_unpinned(&table, pinned, trails->before, GAIT_COLOR_MUTED, "Before"))
        request.command = GAIT_TIMELINE_PIN_BEFORE;
    if (add_unpinned(&table, pinned, trails->now, GAIT_COLOR_TEXT, "Now"))
        request.command = GAIT_TIMELINE_PIN;

    draw_facts(&table, GAIT_FACT_SETTING, "Values that differ");
    draw_facts(&table, GAIT_FACT_OUTCOME, "Outcomes");
    draw_facts(&table, GAIT_FACT_PLAY, "Play that differs");
    if (pinned == 0 && !trails->before) {
        gait_ui_paragraph(GAIT_COLOR_FAINT,
                          trails->now
                              ? "Pin this trail, and then change a value, a preset or a press."
                              : "Pause to see a trail.");
    }
    gait_gui_end_list();
    return request;
}
