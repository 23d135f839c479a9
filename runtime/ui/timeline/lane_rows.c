#include "ui/timeline/lane_rows.h"

#include "ui/toolkit/widgets.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const float GRAPH_HEIGHT = 27;
enum { MOST_GRAPH_POINTS = 2048 };

static bool is_graph(const gait_lane *lane)
{
    return lane->spans.count > 0 && lane->spans.items[0].kind == GAIT_WATCH_NUMBER;
}

static float height_of(const gait_lane *lane)
{
    return is_graph(lane) ? GRAPH_HEIGHT : GAIT_LANE_HEIGHT;
}

float gait_lane_rows_height(const gait_lane_list *lanes)
{
    float height = 0;
    for (size_t i = 0; i < lanes->count; i++) height += height_of(lanes->items[i]);
    return height;
}

const gait_lane *gait_lane_rows_chosen(const gait_lane_rows *rows, const gait_lane_list *lanes)
{
    return rows->has_chosen ? gait_lane_list_find(lanes, rows->chosen_kind, rows->chosen_name)
                            : NULL;
}

typedef struct {
    char text[GAIT_LANE_TEXT_SIZE];
} span_label;

static span_label label_of(const gait_lane *lane, const gait_span *span)
{
    span_label label;
    if (lane->kind == GAIT_LANE_ACTION) {
        gait_copy_cut(label.text, sizeof label.text, lane->name);
    } else if (span->kind == GAIT_WATCH_NUMBER) {
        snprintf(label.text, sizeof label.text, "%.4g", round(span->number * 100.0) / 100.0 + 0.0);
    } else if (span->kind == GAIT_WATCH_BOOLEAN) {
        gait_copy_cut(label.text, sizeof label.text, span->number != 0 ? "true" : "false");
    } else {
        gait_copy_cut(label.text, sizeof label.text, span->text);
    }
    return label;
}

/* The spans in view, from `start` up to `end`. */
typedef struct {
    const gait_span *start, *end;
} span_range;

static span_range spans_in_view(const gait_lane *lane, const gait_ruler *ruler)
{
    if (lane->spans.count == 0) return (span_range){0};
    const gait_span *spans = lane->spans.items;
    uint64_t last = gait_ruler_tick(ruler, ruler->x + ruler->width);
    size_t end = gait_lane_search(lane, last);
    if (end < lane->spans.count && spans[end].ticks.first <= last) end++;
    return (span_range){spans + gait_lane_search(lane, gait_ruler_tick(ruler, ruler->x)),
                        spans + end};
}

static void draw_spans(gait_lane_rows *rows, const gait_lane *lane, const gait_ruler *ruler,
                       gait_rect row)
{
    span_range range = spans_in_view(lane, ruler);
    float covered = -INFINITY;
    for (const gait_span *span = range.start; span != range.end; span++) {
        gait_rect rect = gait_span_rect(ruler, span->ticks, row);
        if (span->kind == GAIT_WATCH_NUMBER || rect.x + rect.width <= covered) continue;
        /* Even one tick shows, and a gap parts it from the next. */
        rect.width = fmaxf(rect.width - 1, lane->kind == GAIT_LANE_ACTION ? 3.0f : 1.5f);
        covered = rect.x + rect.width;
        bool is_off = span->kind == GAIT_WATCH_BOOLEAN && span->number == 0;
        gait_gui_fill(rect, rect.width > 6 ? 3.0f : 0.0f,
                      gait_span_color(&rows->colors, lane, span));

        span_label label = label_of(lane, span);
        float width = gait_gui_measure(GAIT_FONT_SMALL, 0, label.text).x;
        if (rect.width < fminf(width + 5, 40)) continue;
        rect.y -= 1;
        gait_cut_left(&rect, fmaxf(fminf((rect.width - width) / 2, 6), 2));
        gait_ui_label(rect, GAIT_FONT_SMALL, is_off ? GAIT_COLOR_MUTED : GAIT_COLOR_INK, "%s",
                      label.text);
    }
}

static bool can_be_plotted(const gait_span *span)
{
    return span->kind == GAIT_WATCH_NUMBER && fabs(span->number) < 1e30;
}

static void draw_graph(const gait_lane *lane, const gait_ruler *ruler, gait_rect row)
{
    span_range range = spans_in_view(lane, ruler);
    double low = HUGE_VAL, high = -HUGE_VAL;
    for (const gait_span *span = range.start; span != range.end; span++) {
        if (!can_be_plotted(span)) continue;
        low = gait_min(low, span->number);
        high = gait_max(high, span->number);
    }
    double spread = gait_max(high - low, 0.05); /* or rounding noise would fill the lane */
    gait_rect plot = gait_inset(row, 0, 4);
    if (low < 0.0 && high > 0.0) {
        float zero = plot.y + plot.height * (float)(high / spread);
        gait_gui_fill((gait_rect){plot.x, floorf(zero), plot.width, 1}, 0, GAIT_COLOR_RULE);
    }

    gait_gui_point points[MOST_GRAPH_POINTS];
    size_t count = 0;
    for (const gait_span *span = range.start; span != range.end; span++) {
        bool joins = span != range.start && span[-1].ticks.last + 1 == span->ticks.first;
        if (!joins || !can_be_plotted(span) || count + 2 > MOST_GRAPH_POINTS) {
            gait_gui_path(points, count, 1.5f, GAIT_COLOR_WATCH);
            count = 0;
        }
        if (!can_be_plotted(span)) continue;
        float y = plot.y + plot.height * (1 - (float)((span->number - low) / spread));
        float left = gait_ruler_x(ruler, (double)span->ticks.first);
        float right = gait_ruler_x(ruler, (double)span->ticks.last);
        /* Many ticks may share a point of the screen. Of those, only a leap is worth drawing. */
        if (count == 0 || left - points[count - 1].x > 0.75f || fabsf(y - points[count - 1].y) > 2)
            points[count++] = (gait_gui_point){left, y};
        if (right > left || count == 1)
            points[count++] = (gait_gui_point){fmaxf(right, left + 1), y};
    }
    gait_gui_path(points, count, 1.5f, GAIT_COLOR_WATCH);
}

static void draw_name(gait_lane_rows *rows, const gait_lane *lane, bool chosen, uint64_t now,
                      gait_rect rect)
{
    gait_interaction touch = gait_gui_touch("name", rect);
    if (chosen || touch.hovered) gait_gui_fill(gait_inset(rect, 0, 1), 4, GAIT_COLOR_WELL);
    const char *name = lane->kind == GAIT_LANE_MOVE ? "move" : lane->name;
    if (touch.lingered) {
        char tip[GAIT_LANE_NAME_SIZE + 96];
        snprintf(tip, sizeof tip, "%s\nClick to go only to this lane's changes. Again: to all.",
                 name);
        gait_gui_tip(tip);
    }
    if (touch.clicked) {
        rows->has_chosen = !chosen;
        rows->chosen_kind = lane->kind;
        memcpy(rows->chosen_name, lane->name, sizeof lane->name);
    }

    rect = gait_inset(rect, 5, 0);
    rect.height -= 2;
    const gait_span *span = gait_lane_at(lane, now);
    if (span && span->kind == GAIT_WATCH_NUMBER) {
        gait_cut_right(&rect, 4 + gait_ui_label_right(rect, GAIT_FONT_SMALL, GAIT_COLOR_WATCH, "%s",
                                                      label_of(lane, span).text));
    } else if (span) {
        gait_gui_disc(gait_middle(gait_cut_right(&rect, 8)), 3.5f,
                      gait_span_color(&rows->colors, lane, span));
    }
    gait_ui_label(rect, GAIT_FONT_SMALL, chosen ? GAIT_COLOR_ACCENT : GAIT_COLOR_MUTED, "%s", name);
}

static void show_tip(const gait_lane *lane, uint64_t tick, double rate)
{
    const gait_span *span = gait_lane_at(lane, tick);
    if (!span) return;
    char tip[GAIT_LANE_TEXT_SIZE + 96];
    snprintf(tip, sizeof tip, "%s\nticks %" PRIu64 " to %" PRIu64 ", %.2f s",
             label_of(lane, span).text, span->ticks.first, span->ticks.last,
             (double)(span->ticks.last - span->ticks.first + 1) / rate);
    gait_gui_tip(tip);
}

/* Returns the wheel's notches. */
static float draw_lane(gait_lane_rows *rows, gait_game *game, const gait_lane_list *lanes,
                       const gait_lane *lane, const gait_ruler *ruler, gait_rect whole,
                       gait_timeline_request *request)
{
    gait_rect row = {ruler->x, whole.y, ruler->width, whole.height};
    uint64_t now = gait_game_ticks(game);
    char id[GAIT_LANE_NAME_SIZE + 16];
    snprintf(id, sizeof id, "%d %s", (int)lane->kind, lane->name);
    gait_gui_begin_group(id);
    draw_name(rows, lane, lane == gait_lane_rows_chosen(rows, lanes), now,
              gait_cut_left(&whole, ruler->x - whole.x - 4));
    gait_gui_fill((gait_rect){row.x, row.y + 1, row.width, row.height - 3}, 3,
                  gait_faded(GAIT_COLOR_WELL, 0.6f));
    draw_spans(rows, lane, ruler, row);
    draw_graph(lane, ruler, row);

    gait_interaction touch = gait_gui_touch("lane", row);
    const gait_history *history = gait_game_history(game);
    bool on_press = lane->kind == GAIT_LANE_ACTION && !history->read_only &&
                    gait_press_drag_follow(&rows->drag, history, lane, (int)(lane - lanes->actions),
                                           ruler, row, touch, request);
    uint64_t tick = gait_ruler_tick(ruler, touch.pointer.x);
    if (!on_press && touch.lingered) show_tip(lane, tick, gait_game_rate(game));
    if (!on_press && (touch.held || touch.released))
        *request = (gait_timeline_request){GAIT_TIMELINE_SEEK, .tick = tick};
    gait_gui_end_group();

    /* With a dark edge, since spans are as light as it is. */
    float x = gait_ruler_x(ruler, (double)now);
    gait_gui_fill((gait_rect){x - 2, row.y, 4, row.height}, 0, gait_faded(GAIT_COLOR_INK, 0.55f));
    gait_gui_fill((gait_rect){x - 1, row.y, 2, row.height}, 0, GAIT_COLOR_TEXT);
    return touch.scroll;
}

float gait_lane_rows_draw(gait_lane_rows *rows, gait_game *game, const gait_lane_list *lanes,
                          const gait_ruler *ruler, gait_rect rect, gait_timeline_request *request)
{
    float scroll = 0;
    gait_gui_begin_list("lanes", rect);
    for (size_t i = 0; i < lanes->count; i++) {
        gait_rect row = gait_gui_row(height_of(lanes->items[i]));
        if (row.y + row.height > rect.y && row.y < rect.y + rect.height)
            scroll += draw_lane(rows, game, lanes, lanes->items[i], ruler, row, request);
    }
    gait_gui_end_list();
    return gait_lane_rows_height(lanes) > rect.height ? 0 : scroll;
}
