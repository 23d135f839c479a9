#include "ui/timeline/press_drag.h"

#include "ui/toolkit/widgets.h"
#include <stdio.h>

/* An end is taken from just outside the press, and from just inside one that is wide enough. */
static const float END_REACH = 6, LEAST_BODY = 10;
static const double FINE_PACE = 0.15;

gait_rect gait_span_rect(const gait_ruler *ruler, gait_tick_range ticks, gait_rect row)
{
    float left = gait_ruler_x(ruler, (double)ticks.first - 0.5);
    float right = gait_ruler_x(ruler, (double)ticks.last + 0.5);
    return (gait_rect){left, row.y + 1, right - left, row.height - 3};
}

static gait_grip grip_at(gait_rect press, float x)
{
    float inside = fminf((press.width - LEAST_BODY) / 2, END_REACH - 1);
    if (x < press.x + inside) return GAIT_GRIP_START;
    return x > press.x + press.width - inside ? GAIT_GRIP_END : GAIT_GRIP_WHOLE;
}

/* The nearest in view, or NULL if none is within reach. */
static const gait_span *press_near(const gait_lane *lane, const gait_ruler *ruler, gait_rect row,
                                   float x)
{
    const gait_span *nearest = NULL;
    float least = END_REACH + LEAST_BODY / 2;
    size_t next = gait_lane_search(lane, gait_ruler_tick(ruler, x));
    for (size_t i = next > 0 ? next - 1 : 0; i <= next && i < lane->spans.count; i++) {
        gait_rect press = gait_span_rect(ruler, lane->spans.items[i].ticks, row);
        float gap = fmaxf(press.x - x, x - press.x - press.width);
        float reach = END_REACH + fmaxf(LEAST_BODY - press.width, 0) / 2;
        if (press.width <= 0 || gap > reach || gap >= least) continue;
        least = gap;
        nearest = &lane->spans.items[i];
    }
    return nearest;
}

static void draw_grip(gait_rect press, gait_grip grip)
{
    press = gait_inset(press, fminf(press.width - 3, 0) / 2, 0);
    if (grip == GAIT_GRIP_START) press = (gait_rect){press.x - 2, press.y - 1, 4, press.height + 2};
    if (grip == GAIT_GRIP_END)
        press = (gait_rect){press.x + press.width - 2, press.y - 1, 4, press.height + 2};
    gait_gui_fill(press, 3, GAIT_COLOR_CHANGED);
}

static uint64_t shifted(uint64_t tick, double ticks, uint64_t low, uint64_t high)
{
    return (uint64_t)gait_clamp((double)tick + round(ticks), (double)low, (double)high);
}

static gait_tick_range dragged_to(const gait_press_drag *drag, gait_tick_range room,
                                  const gait_ruler *ruler)
{
    gait_tick_range press = drag->start;
    uint64_t length = press.last - press.first;
    /* One that began before history did has only its end to move. */
    if (drag->grip == GAIT_GRIP_END || press.first == ruler->reach.first) {
        press.last = shifted(press.last, drag->ticks, press.first, room.last);
    } else if (drag->grip == GAIT_GRIP_START) {
        press.first = shifted(press.first, drag->ticks, room.first, press.last);
    } else {
        /* The end of history is no obstacle: a press is cut short there. */
        uint64_t latest = room.last == ruler->reach.last ? room.last : room.last - length;
        press.first = shifted(press.first, drag->ticks, room.first, latest);
        press.last = shifted(press.first, (double)length, press.first, room.last);
    }
    return press;
}

static void draw_drag(const gait_press_drag *drag, const gait_ruler *ruler, gait_rect row)
{
    gait_rect was = gait_span_rect(ruler, drag->start, row);
    gait_rect now = gait_span_rect(ruler, drag->now, row);
    gait_gui_outline(was, 3, GAIT_COLOR_FAINT);
    draw_grip(now, GAIT_GRIP_WHOLE);

    char text[48];
    double later = (double)drag->now.first - (double)drag->start.first;
    double held = (double)(drag->now.last - drag->now.first + 1);
    if (drag->grip == GAIT_GRIP_WHOLE) {
        snprintf(text, sizeof text, "%.0f tick%s %s", fabs(later), fabs(later) == 1 ? "" : "s",
                 later < 0 ? "sooner" : "later");
    } else {
        snprintf(text, sizeof text, "held for %.0f tick%s", held, held == 1 ? "" : "s");
    }
    float width = gait_gui_measure(GAIT_FONT_SMALL, 0, text).x + 12;
    float x = now.x + now.width + 4;
    if (x + width > row.x + row.width) x = fmaxf(now.x - 4 - width, row.x);
    gait_rect label = {x, row.y, width, row.height};
    gait_gui_fill(label, 4, GAIT_COLOR_POPUP);
    gait_ui_label_centered(label, GAIT_FONT_SMALL, GAIT_COLOR_CHANGED, text);
}

static void go_on(gait_press_drag *drag, const gait_history *history, const gait_lane *lane,
                  const gait_ruler *ruler, gait_interaction touch, gait_timeline_request *request)
{
    const gait_span *press = gait_lane_at(lane, drag->now.first);
    if (!press || !touch.dragged) {
        /* A click goes to it. Taking hold pauses, or it would slide away under the pointer. */
        *request = (gait_timeline_request){
            touch.released ? GAIT_TIMELINE_SEEK : GAIT_TIMELINE_PAUSE, .tick = drag->now.first};
        return;
    }
    double pace = ruler->ticks / (double)ruler->width * (touch.fine ? FINE_PACE : 1.0);
    drag->ticks += (double)(touch.pointer.x - drag->pointer_x) * pace;
    drag->pointer_x = touch.pointer.x;
    size_t index = (size_t)(press - lane->spans.items);
    drag->now = dragged_to(drag, gait_press_room(history, lane, index), ruler);
    if (drag->now.first == press->ticks.first && drag->now.last == press->ticks.last) return;
    *request = (gait_timeline_request){GAIT_TIMELINE_MOVE_PRESS,
                                       .press = {drag->action, press->ticks, drag->now},
                                       .continues = drag->has_moved};
    drag->has_moved = true;
}

bool gait_press_drag_follow(gait_press_drag *drag, const gait_history *history,
                            const gait_lane *lane, int action, const gait_ruler *ruler,
                            gait_rect row, gait_interaction touch, gait_timeline_request *request)
{
    bool in_hand = touch.held || touch.released;
    if (touch.pressed || (touch.hovered && !in_hand)) {
        const gait_span *press = press_near(lane, ruler, row, touch.pointer.x);
        *drag = (gait_press_drag){.action = action, .pointer_x = touch.pointer.x};
        if (!press) return false;
        gait_rect rect = gait_span_rect(ruler, press->ticks, row);
        drag->grip = grip_at(rect, touch.pointer.x);
        drag->start = drag->now = press->ticks;
        draw_grip(rect, drag->grip);
        if (touch.lingered)
            gait_gui_tip("Drag this press, or one of its ends. Hold Shift for finer steps.");
        if (!in_hand) return true;
    }
    if (!in_hand || drag->grip == GAIT_GRIP_NONE) return false;
    go_on(drag, history, lane, ruler, touch, request);
    if (touch.dragged) draw_drag(drag, ruler, row);
    return true;
}
