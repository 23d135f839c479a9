#include "ui/hud/hud.h"

#include "base/math/quat.h"
#include "base/memory/memory.h"
#include "base/text/path.h"
#include "game/frame.h"
#include "game/game.h"
#include "ui/toolkit/widgets.h"
#include <stdio.h>
#include <string.h>

static const float READING_HEIGHT = 18, STATUS_HEIGHT = 106;
static const double LOG_SECONDS = 6.0;
enum { LOG_LINES = 8 };

gait_speeds gait_speeds_of(gait_vec3 velocity, gait_quat basis)
{
    gait_vec3 up = gait_quat_rotate(basis, GAIT_UP);
    return (gait_speeds){v3_length(v3_on_plane(velocity, up)), v3_dot(velocity, up)};
}

static void draw_motion(gait_rect row, const gait_figure *player)
{
    gait_speeds speeds = gait_speeds_of(player->velocity, player->basis);
    gait_rect state = gait_cut_right(&row, 66);
    float width = gait_ui_label(row, GAIT_FONT_LARGE, GAIT_COLOR_TEXT,
                                speeds.across < 100.0 ? "%.2f" : "%.0f", speeds.across);
    gait_cut_left(&row, width + 5);
    gait_cut_top(&row, 11);
    gait_ui_label(row, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "m/s");

    gait_rgba color = player->grounded ? GAIT_COLOR_GOOD : GAIT_COLOR_ACCENT;
    state = gait_centered(state, state.width, 20);
    gait_gui_fill(state, 10, gait_faded(color, 0.2f));
    gait_ui_label_centered(state, GAIT_FONT_SMALL, color, player->grounded ? "ground" : "air");
}

static void draw_readings(gait_rect *inside, const char *prefix, const gait_reading *readings,
                          size_t count)
{
    for (size_t i = 0; i < count && inside->height >= READING_HEIGHT; i++) {
        gait_rect row = gait_cut_top(inside, READING_HEIGHT);
        gait_rect value = row;
        gait_cut_left(&value, 60);
        gait_cut_right(&row, fminf(value.width,
                                   8 + gait_ui_label_right(value, GAIT_FONT_SMALL, GAIT_COLOR_TEXT,
                                                           "%s", readings[i].text)));
        gait_ui_label(row, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s%s", prefix, readings[i].name);
    }
}

void gait_hud_status(gait_game *game, size_t unsaved_count, gait_rect *area)
{
    if (gait_game_figure_count(game) == 0) return;
    gait_reading watches[GAIT_MAX_WATCHES], animator[16];
    size_t watch_count = gait_game_watches(game, watches, GAIT_COUNT(watches));
    size_t animator_count =
        gait_figure_animator(gait_game_player(game), animator, GAIT_COUNT(animator));
    float rows = (float)(watch_count + animator_count);
    float height = STATUS_HEIGHT + (rows > 0 ? rows * READING_HEIGHT + 6 : 0);

    gait_rect card = gait_cut_top(area, fmaxf(fminf(height, area->height), STATUS_HEIGHT));
    gait_cut_top(area, 8);
    gait_gui_fill(card, GAIT_ROUNDING, GAIT_COLOR_CARD);
    gait_rect inside = gait_inset(card, 14, 11);
    gait_rect title = gait_cut_top(&inside, 22);
    if (unsaved_count > 0) {
        gait_cut_right(&title, 8 + gait_ui_label_right(title, GAIT_FONT_SMALL, GAIT_COLOR_CHANGED,
                                                       "%zu unsaved", unsaved_count));
    }
    gait_ui_label(title, GAIT_FONT_BOLD, GAIT_COLOR_TEXT, "%s",
                  gait_game_script(game, GAIT_ROLE_STYLE).title);
    gait_ui_label(gait_cut_top(&inside, 20), GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s  /  %s",
                  gait_game_script(game, GAIT_ROLE_CAMERA).name,
                  gait_game_script(game, GAIT_ROLE_LEVEL).name);
    gait_figure player = gait_game_figure(game, 0);
    draw_motion(gait_cut_top(&inside, 42), &player);
    if (rows == 0) return;

    gait_gui_fill(gait_cut_top(&inside, 1), 0, GAIT_COLOR_RULE);
    gait_cut_top(&inside, 5);
    draw_readings(&inside, "", watches, watch_count);
    draw_readings(&inside, "animator.", animator, animator_count);
}

void gait_hud_log(gait_game *game, gait_rect *area)
{
    uint64_t count = gait_game_outputs(game)->log_count;
    for (uint64_t back = 1; back <= count && back <= LOG_LINES && area->height >= 23; back++) {
        const gait_log_line *line = gait_outputs_log_line(gait_game_outputs(game), count - back);
        if (!line) break;
        double age = gait_game_time(game) - line->time;
        if (age < 0.0 || age >= LOG_SECONDS) continue;

        float opacity = (float)(LOG_SECONDS - age);
        gait_rect row = gait_cut_bottom(area, 21);
        gait_cut_bottom(area, 2);
        char text[sizeof line->text + 16];
        snprintf(text, sizeof text, line->count > 1 ? "%s  ×%u" : "%s", line->text, line->count);
        row.width = fminf(row.width, gait_gui_measure(GAIT_FONT_SMALL, 0, text).x + 18);
        gait_gui_fill(row, 5, gait_faded(GAIT_COLOR_CARD, opacity));
        gait_ui_label(gait_inset(row, 8, 0), GAIT_FONT_SMALL, gait_faded(GAIT_COLOR_TEXT, opacity),
                      "%s", text);
    }
}

void gait_hud_sight(gait_rect rect)
{
    gait_gui_disc(gait_middle(rect), 3, gait_faded(GAIT_COLOR_INK, 0.45f));
    gait_gui_disc(gait_middle(rect), 1.8f, GAIT_COLOR_TEXT);
}

static void draw_source_line(gait_rect row, const gait_problem *problem)
{
    gait_gui_fill(row, 5, GAIT_COLOR_INK);
    row = gait_inset(row, 12, 0);
    gait_cut_left(&row,
                  gait_ui_label(row, GAIT_FONT_MONO, GAIT_COLOR_BAD, "%d", problem->line) + 16);
    gait_ui_label(row, GAIT_FONT_MONO, GAIT_COLOR_TEXT, "%s",
                  problem->source_line + strspn(problem->source_line, " \t"));
}

void gait_hud_problem(const gait_problem *problem, const char *advice, gait_rect *area)
{
    float width = fminf(area->width, 720);
    float cause_height = ceilf(gait_gui_measure(GAIT_FONT_BODY, width - 40, problem->cause).y);
    bool has_source = problem->line > 0 && *problem->source_line;
    gait_rect row = gait_cut_top(area, cause_height + (has_source ? 134.0f : 90.0f));
    gait_cut_top(area, 8);
    gait_rect card = gait_centered(row, width, row.height);

    gait_gui_begin_front();
    gait_gui_fill(card, GAIT_ROUNDING, 0x2a161bffu);
    gait_gui_outline(card, GAIT_ROUNDING, gait_faded(GAIT_COLOR_BAD, 0.7f));
    gait_rect inside = gait_inset(card, 20, 14);
    gait_rect title = gait_cut_top(&inside, 24);
    const char *name = *problem->file ? gait_path_name(problem->file) : "Error";
    float used = problem->line > 0
                     ? gait_ui_label(title, GAIT_FONT_BOLD, GAIT_COLOR_BAD, "%s, line %d", name,
                                     problem->line)
                     : gait_ui_label(title, GAIT_FONT_BOLD, GAIT_COLOR_BAD, "%s", name);
    gait_cut_left(&title, used + 16);
    if (strcmp(name, problem->file) != 0) {
        gait_ui_label_right(title, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", problem->file);
    }
    gait_cut_top(&inside, 8);
    gait_gui_text(gait_cut_top(&inside, cause_height + 10), GAIT_FONT_BODY, GAIT_COLOR_TEXT, true,
                  problem->cause);
    if (has_source) draw_source_line(gait_cut_top(&inside, 34), problem);
    gait_ui_label(gait_cut_bottom(&inside, 20), GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s", advice);
    gait_gui_end_front();
}

void gait_hud_progress(gait_rect screen, const char *name, double fraction, double seconds)
{
    gait_gui_fill(screen, 0, GAIT_COLOR_INK);
    gait_rect box = gait_centered(screen, 380, 70);
    gait_rect title = gait_cut_top(&box, 30);
    gait_ui_label_right(gait_cut_right(&title, 50), GAIT_FONT_BODY, GAIT_COLOR_MUTED, "%.0f%%",
                        fraction * 100.0);
    gait_ui_label(title, GAIT_FONT_BOLD, GAIT_COLOR_TEXT, "Loading %s", name);

    gait_rect bar = gait_cut_top(&box, 6);
    gait_gui_fill(bar, 3, GAIT_COLOR_HOVER);
    bar.width *= (float)gait_clamp(fraction, 0.02, 1.0);
    /* It breathes, so that a step with no news of its own does not look like a hang. */
    gait_gui_fill(bar, 3, gait_faded(GAIT_COLOR_ACCENT, 0.8f + 0.2f * (float)sin(seconds * 5.0)));
    gait_ui_label(box, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "Esc gives up");
}
