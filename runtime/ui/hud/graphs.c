#include "ui/hud/graphs.h"

#include "base/math/quat.h"
#include "base/memory/memory.h"
#include "game/frame.h"
#include "game/game.h"
#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

static const float GRAPH_HEIGHT = 58;
static const double GRAPH_SECONDS = 4.0;
enum { MOST_TICKS = 1024 };

/* One value for each tick, oldest first, with NaN for a gap. */
typedef struct {
    float values[MOST_TICKS];
    size_t count;
} series;

static void find_range(const series *data, float *low, float *high)
{
    *low = INFINITY;
    *high = -INFINITY;
    for (size_t i = 0; i < data->count; i++) {
        if (!isfinite(data->values[i])) continue;
        *low = fminf(*low, data->values[i]);
        *high = fmaxf(*high, data->values[i]);
    }
}

static void draw_curve(gait_rect plot, const series *data, float low, float high, gait_rgba color)
{
    float span = fmaxf(high - low, 0.05f); /* or rounding noise would fill the graph */
    gait_gui_point points[MOST_TICKS];
    size_t count = 0;
    for (size_t i = 0; i <= data->count; i++) {
        float share = i < data->count ? (data->values[i] - low) / span : NAN;
        if (isfinite(share)) {
            points[count++] =
                (gait_gui_point){plot.x + plot.width * (float)i / (float)(data->count - 1),
                                 plot.y + plot.height * (1 - share)};
        } else {
            gait_gui_path(points, count, 1.5f, color);
            count = 0;
        }
    }
}

static void draw_graph(gait_rect *area, const char *name, const char *unit, const series *data,
                       gait_rgba color)
{
    float low, high;
    find_range(data, &low, &high);
    if (low > high || area->height < GRAPH_HEIGHT) return;

    gait_rect card = gait_cut_top(area, GRAPH_HEIGHT);
    gait_cut_top(area, 4);
    gait_gui_fill(card, GAIT_ROUNDING, GAIT_COLOR_CARD);
    gait_rect plot = gait_inset(card, 12, 6);
    gait_rect title = gait_cut_top(&plot, 16);
    float width = gait_ui_label_right(title, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%.4g to %.4g%s",
                                      round((double)low * 100.0) / 100.0 + 0.0,
                                      round((double)high * 100.0) / 100.0 + 0.0, unit);
    gait_cut_right(&title, width + 6);
    gait_ui_label(title, GAIT_FONT_SMALL, color, "%s", name);
    draw_curve(gait_inset(plot, 0, 3), data, low, high, color);
}

static void sample_motion(gait_game *game, series *speed, series *height)
{
    gait_quat basis = gait_game_figure(game, 0).basis;
    gait_vec3 up = gait_quat_rotate(basis, GAIT_UP);
    uint64_t now = gait_game_ticks(game);
    for (size_t i = 0; i < speed->count; i++) {
        uint64_t back = speed->count - 1 - i;
        const gait_sample *sample = back <= now ? gait_game_sample(game, now - back) : NULL;
        speed->values[i] = sample ? (float)gait_speeds_of(sample->velocity, basis).across : NAN;
        height->values[i] = sample ? (float)v3_dot(sample->position, up) : NAN;
    }
}

static void sample_watch(gait_game *game, const char *name, series *watch)
{
    const gait_lane *lane = gait_lanes_find_watch(&gait_game_history(game)->trail.lanes, name);
    uint64_t now = gait_game_ticks(game);
    for (size_t i = 0; i < watch->count; i++) {
        uint64_t back = watch->count - 1 - i;
        const gait_span *span = lane && back <= now ? gait_lane_at(lane, now - back) : NULL;
        bool has_number = span && span->kind != GAIT_WATCH_TEXT && fabs(span->number) < 1e30;
        watch->values[i] = has_number ? (float)span->number : NAN;
    }
}

void gait_hud_graphs(gait_game *game, gait_rect *area)
{
    if (gait_game_figure_count(game) == 0) return;
    size_t count = (size_t)gait_clamp(GRAPH_SECONDS * gait_game_rate(game), 2, MOST_TICKS);
    series speed = {.count = count}, height = {.count = count}, watch = {.count = count};
    sample_motion(game, &speed, &height);
    draw_graph(area, "speed", " m/s", &speed, GAIT_COLOR_ACCENT);
    draw_graph(area, "height", " m", &height, GAIT_COLOR_GOOD);

    gait_reading watches[GAIT_MAX_WATCHES];
    size_t watch_count = gait_game_watches(game, watches, GAIT_COUNT(watches));
    for (size_t i = 0; i < watch_count; i++) {
        sample_watch(game, watches[i].name, &watch);
        draw_graph(area, watches[i].name, "", &watch, GAIT_COLOR_WATCH);
    }
}
