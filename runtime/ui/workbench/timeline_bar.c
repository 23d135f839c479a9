#include "ui/workbench/timeline_bar.h"

#include "base/math/vec3.h"
#include "base/memory/memory.h"
#include "game/game.h"
#include "ui/toolkit/widgets.h"
#include <stdio.h>

static const double USUAL_SECONDS = 12.0, LEAST_SECONDS = 1.0;
enum { CURVE_POINTS = 480 };

/* Where ticks fall on the track. */
typedef struct {
    gait_rect rect;
    gait_timeline reach;
    double left, ticks; /* the tick at the left edge, and how many the track spans */
} ruler;

static float x_of(const ruler *on, double tick)
{
    return on->rect.x + (float)gait_clamp((tick - on->left) / on->ticks, 0, 1) * on->rect.width;
}

static uint64_t tick_at(const ruler *on, float x)
{
    double tick = on->left + (double)((x - on->rect.x) / on->rect.width) * on->ticks;
    return (uint64_t)gait_clamp(round(tick), (double)on->reach.first, (double)on->reach.last);
}

/* Scrolls so that the playhead stays in view. */
static ruler fit_ruler(gait_timeline_bar *bar, gait_game *game, gait_rect rect)
{
    gait_timeline reach = gait_timeline_of(gait_game_history(game));
    double rate = gait_game_rate(game);
    double whole = gait_max((double)(reach.last - reach.first) / rate, LEAST_SECONDS);
    double seconds = gait_min(bar->seconds > 0.0 ? bar->seconds : USUAL_SECONDS, whole);
    double behind = ((double)reach.last - (double)gait_game_ticks(game)) / rate;
    bar->hidden = gait_clamp(gait_clamp(bar->hidden, behind - seconds, behind), 0, whole - seconds);
    return (ruler){rect, reach, (double)reach.last - (bar->hidden + seconds) * rate,
                   seconds * rate};
}

static void draw_seconds(const ruler *on, double rate, gait_rect row)
{
    static const double STEPS[] = {0.25, 0.5, 1, 2, 5, 10, 30};
    size_t step = 0;
    while (step + 1 < GAIT_COUNT(STEPS) &&
           STEPS[step] * rate / on->ticks * (double)on->rect.width < 70.0) {
        step++;
    }
    for (int mark = 0;; mark++) {
        double tick = (double)on->reach.last - mark * STEPS[step] * rate;
        if (tick < on->left) return;
        if (tick > on->left + on->ticks) continue;
        float x = floorf(x_of(on, tick));
        gait_gui_fill((gait_rect){x, on->rect.y, 1, on->rect.height}, 0, GAIT_COLOR_WELL);
        if (x < row.x + 44) continue;
        gait_ui_label_right((gait_rect){x - 60, row.y, 60, row.height}, GAIT_FONT_SMALL,
                            GAIT_COLOR_FAINT, "%g s", 0.0 - mark * STEPS[step]);
    }
}

static bool is_marked(const gait_sample *sample)
{
    return sample && (sample->took_off || sample->landed);
}

/* A point of the curve may stand for many ticks, and must not pass over a take-off or a landing. */
static const gait_sample *sample_for(gait_game *game, uint64_t after, uint64_t tick)
{
    for (uint64_t at = after + 1; at < tick; at++) {
        const gait_sample *sample = gait_game_sample(game, at);
        if (is_marked(sample)) return sample;
    }
    return gait_game_sample(game, tick);
}

/* The player's height, with time in the air picked out, so that a jump can be found by eye. */
static void draw_profile(const ruler *on, gait_game *game)
{
    const gait_sample *samples[CURVE_POINTS];
    double low = HUGE_VAL, high = -HUGE_VAL;
    float step = on->rect.width / (CURVE_POINTS - 1);
    uint64_t before = tick_at(on, on->rect.x);
    for (int i = 0; i < CURVE_POINTS; i++) {
        uint64_t tick = tick_at(on, on->rect.x + (float)i * step);
        samples[i] = sample_for(game, before, tick);
        before = tick;
        if (!samples[i]) continue;
        low = gait_min(low, samples[i]->position.y);
        high = gait_max(high, samples[i]->position.y);
    }

    gait_rect plot = gait_inset(on->rect, 0, 5);
    gait_gui_point points[CURVE_POINTS], marks[CURVE_POINTS];
    size_t count = 0, mark_count = 0;
    for (int i = 0; i < CURVE_POINTS; i++) {
        if (!samples[i] || (i > 0 && i + 1 < CURVE_POINTS && samples[i] == samples[i - 1]))
            continue;
        float share = (float)((samples[i]->position.y - low) / gait_max(high - low, 1.0));
        points[count++] =
            (gait_gui_point){plot.x + (float)i * step, plot.y + plot.height * (1 - share)};
        if (is_marked(samples[i])) marks[mark_count++] = points[count - 1];
    }
    gait_gui_path(points, count, 1.5f, GAIT_COLOR_MUTED);
    for (size_t i = 0; i < mark_count; i++) gait_gui_disc(marks[i], 2.5f, GAIT_COLOR_TEXT);
}

static gait_interaction draw_handle(const ruler *on, const char *id, uint64_t tick, gait_rect lane,
                                    gait_rgba color)
{
    float x = x_of(on, (double)tick);
    gait_interaction touch = gait_gui_touch(id, (gait_rect){x - 7, lane.y, 14, lane.height});
    gait_gui_fill((gait_rect){x - 3, lane.y + 1, 6, lane.height - 2}, 3,
                  touch.hovered || touch.held ? GAIT_COLOR_TEXT : color);
    return touch;
}

static void edit_stretch(gait_timeline_bar *bar, const ruler *on, const gait_timeline_state *state,
                         gait_rect lane, gait_timeline_request *request)
{
    gait_rgba color = state->edited ? GAIT_COLOR_CHANGED : GAIT_COLOR_ACCENT;
    float left = x_of(on, (double)state->from), width = x_of(on, (double)state->to) - left;
    gait_gui_fill((gait_rect){left, on->rect.y, width, on->rect.height}, 0,
                  gait_faded(color, 0.13f));
    gait_gui_fill((gait_rect){left, lane.y + 5, width, lane.height - 10}, 0,
                  gait_faded(color, 0.7f));

    gait_interaction start = draw_handle(on, "from", state->from, lane, color);
    gait_interaction end = draw_handle(on, "to", state->to, lane, color);
    gait_interaction anywhere = gait_gui_touch("stretch", lane);
    if (start.lingered || end.lingered || anywhere.lingered) {
        gait_gui_tip("The stretch that each edit runs again. Drag an end, or drag out a new one.");
    }

    uint64_t tick = tick_at(on, anywhere.pointer.x);
    if (start.pressed) bar->anchor = state->to;
    if (end.pressed) bar->anchor = state->from;
    if (anywhere.pressed) bar->anchor = tick;
    bool held = start.held || end.held || anywhere.held;
    bool released = start.released || end.released || anywhere.released;
    if (!(held || released) || !anywhere.dragged || tick == bar->anchor) return;
    *request = (gait_timeline_request){GAIT_TIMELINE_STRETCH,
                                       .from = tick < bar->anchor ? tick : bar->anchor,
                                       .to = tick < bar->anchor ? bar->anchor : tick};
}

static void draw_track(gait_timeline_bar *bar, const gait_timeline_state *state, gait_rect rect,
                       gait_timeline_request *request)
{
    gait_rect lane = gait_cut_top(&rect, 14), labels = gait_cut_bottom(&rect, 18);
    ruler on = fit_ruler(bar, state->game, rect);
    double rate = gait_game_rate(state->game);
    gait_gui_fill(rect, 4, GAIT_COLOR_WELL);
    draw_seconds(&on, rate, labels);
    if (state->paused) edit_stretch(bar, &on, state, lane, request);
    draw_profile(&on, state->game);

    gait_interaction touch = gait_gui_touch("track", rect);
    if (touch.lingered) gait_gui_tip("Drag to scrub. The wheel zooms.");
    if (touch.scroll != 0) {
        bar->seconds = gait_clamp(on.ticks / rate * pow(0.8, (double)touch.scroll), LEAST_SECONDS,
                                  GAIT_HISTORY_SECONDS);
    }
    if (touch.held || touch.released) {
        /* Past an end it scrolls, at a pace that can be followed. */
        float x = fminf(fmaxf(touch.pointer.x, rect.x - 12), rect.x + rect.width + 12);
        *request = (gait_timeline_request){GAIT_TIMELINE_SEEK, .tick = tick_at(&on, x)};
    }

    float x = x_of(&on, (double)gait_game_ticks(state->game));
    gait_gui_fill((gait_rect){x - 1, rect.y, 2, rect.height}, 0, GAIT_COLOR_TEXT);
    gait_gui_disc((gait_gui_point){x, rect.y + rect.height}, 4, GAIT_COLOR_TEXT);
}

static gait_rect next_button(gait_rect *row, float width)
{
    gait_rect rect = gait_cut_left(row, width);
    gait_cut_left(row, 4);
    return rect;
}

static gait_button_style lit_if(bool on)
{
    return on ? GAIT_BUTTON_STYLE_ON : GAIT_BUTTON_STYLE_PLAIN;
}

static gait_timeline_command draw_buttons(const gait_timeline_state *state, gait_rect *row)
{
    gait_timeline_command command = GAIT_TIMELINE_IDLE;
    if (gait_ui_icon_button(next_button(row, 30), GAIT_ICON_STEP_BACK, GAIT_BUTTON_STYLE_PLAIN,
                            "One tick back")) {
        command = GAIT_TIMELINE_STEP_BACK;
    }
    if (gait_ui_icon_button(next_button(row, 40), state->paused ? GAIT_ICON_PLAY : GAIT_ICON_PAUSE,
                            GAIT_BUTTON_STYLE_PLAIN,
                            state->paused ? "Play on from here" : "Pause")) {
        command = GAIT_TIMELINE_TOGGLE_PAUSE;
    }
    if (gait_ui_icon_button(next_button(row, 30), GAIT_ICON_STEP_ON, GAIT_BUTTON_STYLE_PLAIN,
                            "One tick on")) {
        command = GAIT_TIMELINE_STEP_ON;
    }
    gait_cut_left(row, 8);
    char speed[16];
    snprintf(speed, sizeof speed, "%g×", state->speed);
    if (gait_ui_button(next_button(row, 52), speed, lit_if(state->speed < 1.0), "Slow motion")) {
        command = GAIT_TIMELINE_CYCLE_SPEED;
    }
    if (gait_ui_button(next_button(row, 52), "Loop", lit_if(state->looping),
                       "Plays the stretch over and over while you edit")) {
        command = GAIT_TIMELINE_TOGGLE_LOOP;
    }
    if (gait_ui_button(next_button(row, 96), "Free camera", lit_if(state->free_camera),
                       "Drag to circle, use the wheel to zoom and the movement keys to move")) {
        command = GAIT_TIMELINE_TOGGLE_CAMERA;
    }
    return command;
}

gait_timeline_request gait_timeline_bar_draw(gait_timeline_bar *bar,
                                             const gait_timeline_state *state, gait_rect rect)
{
    gait_gui_begin_window("timeline", rect, GAIT_COLOR_PANEL);
    gait_rect inside = gait_inset(rect, 14, 0);
    gait_cut_top(&inside, 10);
    gait_cut_bottom(&inside, 2);
    gait_rect row = gait_cut_top(&inside, 26);
    gait_timeline_request request = {.command = draw_buttons(state, &row)};

    gait_cut_right(&row, gait_ui_label_right(row, GAIT_FONT_SMALL, GAIT_COLOR_MUTED,
                                             "%.2f s,  tick %.0f", gait_game_time(state->game),
                                             (double)gait_game_ticks(state->game)));
    gait_cut_left(&row, 10);
    if (state->edited && row.width > 130) {
        gait_ui_chip(&row, GAIT_COLOR_ACCENT, "before");
        gait_ui_chip(&row, GAIT_COLOR_CHANGED, "after");
    }
    gait_cut_top(&inside, 2);
    if (inside.width > 40) draw_track(bar, state, inside, &request);
    gait_gui_end_window();
    return request;
}
