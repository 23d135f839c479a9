#include "app/workbench/trails/trail_view.h"

#include "base/math/vec3.h"
#include "ui/toolkit/widgets.h"

/* A camera that goes farther in a tick has cut to another place. */
static const double CAMERA_CUT = 4.0;
static const double SIGHT_SECONDS = 0.5, NEAR_START = 20.0;

static gait_srgba srgba_of(gait_rgba color)
{
    return (gait_srgba){(float)(color >> 24) / 255, (float)(color >> 16 & 255) / 255,
                        (float)(color >> 8 & 255) / 255, (float)(color & 255) / 255};
}

static gait_trail_points *begin_line(gait_trail_view *view)
{
    view->points[view->count].count = 0;
    return &view->points[view->count];
}

/* It counts as on the ground, so that a line of these has no take-off or landing to mark. */
static void add_point(gait_trail_points *points, gait_vec3 position, bool joined)
{
    (void)gait_array_push(NULL, points, (gait_trail_point){position, true, !joined});
}

static gait_draw_trail *end_line(gait_trail_view *view, gait_rgba color)
{
    const gait_trail_points *points = &view->points[view->count];
    view->trails[view->count] = (gait_draw_trail){
        .points = points->items, .count = points->count, .color = srgba_of(color)};
    return &view->trails[view->count++];
}

static gait_draw_trail *add_path(gait_trail_view *view, const gait_pin *pin, gait_rgba color)
{
    gait_trail_points *points = begin_line(view);
    for (size_t i = 0; i < pin->trail.samples.count; i++) {
        const gait_sample *sample = &pin->trail.samples.items[i];
        gait_trail_point point = {sample->position, sample->grounded, sample->teleported};
        if (!gait_array_push(NULL, points, point)) break;
    }
    return end_line(view, color);
}

static bool has_camera(const gait_sample *sample)
{
    return !v3_equal(sample->camera, GAIT_ZERO);
}

static gait_draw_trail *add_camera_path(gait_trail_view *view, const gait_pin *pin, gait_rgba color)
{
    gait_trail_points *points = begin_line(view);
    for (size_t i = 0; i < pin->trail.samples.count; i++) {
        const gait_sample *sample = &pin->trail.samples.items[i];
        if (!has_camera(sample)) continue;
        add_point(points, sample->camera,
                  i > 0 && v3_distance(sample[-1].camera, sample->camera) < CAMERA_CUT);
    }
    return end_line(view, color);
}

/* They show which part of the camera's path goes with which part of the player's. */
static void add_sight_lines(gait_trail_view *view, const gait_pin *pin, uint64_t tick)
{
    gait_trail_points *points = begin_line(view);
    double due = -HUGE_VAL;
    for (size_t i = 0; i < pin->trail.samples.count; i++) {
        const gait_sample *sample = &pin->trail.samples.items[i];
        if (!has_camera(sample) || (sample->time < due && pin->trail.first + i != tick)) continue;
        if (sample->time >= due) due = sample->time + SIGHT_SECONDS;
        add_point(points, sample->camera, false);
        add_point(points, sample->position, true);
    }
    end_line(view, gait_faded(GAIT_COLOR_TEXT, 0.6f))->weight = 0.5f;
}

static const gait_srgba *color_by_move(gait_trail_view *view, const gait_trail *trail,
                                       gait_span_colors *colors)
{
    if (!gait_array_reserve(NULL, &view->colors, trail->samples.count)) return NULL;
    const gait_lane *moves = &trail->lanes.move;
    const gait_span *span = NULL;
    gait_rgba color = GAIT_COLOR_TEXT;
    for (size_t i = 0; i < trail->samples.count; i++) {
        if (!span || span->ticks.last < trail->first + i) {
            span = gait_lane_at(moves, trail->first + i);
            if (span) color = gait_span_color(colors, moves, span);
        }
        view->colors.items[i] = srgba_of(color);
    }
    return view->colors.items;
}

static void add_named(gait_trail_view *view, const gait_trail_set *set, const gait_pin *pin,
                      gait_rgba color, const char *name)
{
    if (!pin) return;
    gait_draw_trail *path = add_path(view, pin, color);
    path->name = name;
    path->weight = 1.2f;
    if (set->shows_camera_path) add_camera_path(view, pin, gait_faded(color, 0.8f))->weight = 0.7f;
}

static void splice_all(gait_trail_view *view, const gait_draw_trail *latest)
{
    gait_trail_points *points = &view->whole_points;
    points->count = 0;
    if (latest && latest->count > 0) {
        add_point(points, latest->points[0].position, false);
        for (size_t i = 0; i < view->count; i++) {
            const gait_draw_trail *other = &view->trails[i];
            /* A pin from elsewhere in the level is not worth losing sight of this one for. */
            if (other == latest || other->count == 0 ||
                v3_distance(other->points[0].position, latest->points[0].position) > NEAR_START)
                continue;
            for (size_t k = 0; k < other->count; k += 8)
                add_point(points, other->points[k].position, false);
        }
        for (size_t k = 0; k < latest->count; k++)
            (void)gait_array_push(NULL, points, latest->points[k]);
    }
    view->whole = (gait_draw_trail){.points = points->items, .count = points->count};
}

void gait_trail_view_build(gait_trail_view *view, const gait_trail_set *set,
                           gait_span_colors *colors, uint64_t tick)
{
    view->count = 0;
    add_named(view, set, set->before, GAIT_COLOR_BEFORE, NULL);
    if (set->before) view->trails[0].weight = 0.7f;
    /* Dark, so that light colours show against any level, unless it stands for a pin that the
     * latest trail hides. */
    gait_rgba outline = GAIT_COLOR_INK;
    for (size_t slot = 0; slot < GAIT_MAX_PINS; slot++) {
        const gait_pin *pin = set->pins[slot];
        if (!pin) continue;
        add_named(view, set, pin, gait_pin_color(slot), pin->name);
        if (set->now && gait_pins_agree(pin, set->now)) outline = gait_pin_color(slot);
    }
    gait_draw_trail *now = set->now ? add_path(view, set->now, GAIT_COLOR_TEXT) : NULL;
    if (now) {
        now->colors = color_by_move(view, &set->now->trail, colors);
        now->weight = 1.3f;
        now->outline = srgba_of(outline);
    }
    if (now && set->shows_camera_path) {
        gait_draw_trail *path = add_camera_path(view, set->now, GAIT_COLOR_TEXT);
        path->name = "camera";
        path->outline = srgba_of(GAIT_COLOR_INK);
        add_sight_lines(view, set->now, tick);
    }
    splice_all(view, now);
}

void gait_trail_view_free(gait_trail_view *view)
{
    for (size_t i = 0; i < GAIT_MOST_TRAILS; i++) gait_array_free(NULL, &view->points[i]);
    gait_array_free(NULL, &view->colors);
    gait_array_free(NULL, &view->whole_points);
}
