#include "ui/timeline/sidebar.h"

#include "ui/toolkit/widgets.h"

static const float LEAST_WIDTH = 224, MOST_WIDTH = 320;

gait_timeline_request gait_sidebar_draw(gait_sidebar *sidebar, gait_game *game, bool standing,
                                        const gait_trail_set *trails, gait_rect *area)
{
    float width = fminf(gait_spare_width(*area), floorf(area->width * 0.36f));
    gait_rect rect = gait_cut_left(area, fmaxf(fminf(width, MOST_WIDTH), LEAST_WIDTH));
    gait_gui_begin_window("sidebar", rect, GAIT_COLOR_PANEL);
    gait_rect inside = gait_inset(rect, 12, 0), top = gait_cut_top(&inside, 36);
    gait_cut_top(&inside, 6);
    gait_cut_bottom(&inside, 10);

    static const char *const NAMES[] = {"State", "Trails"};
    bool closes = gait_ui_button(gait_centered(gait_cut_right(&top, 24), 24, 20), "×",
                                 GAIT_BUTTON_STYLE_PLAIN, "Closes this");
    gait_cut_right(&top, 6);
    sidebar->tab = gait_ui_tabs(top, NAMES, 2, sidebar->tab == GAIT_SIDEBAR_TRAILS) == 0
                       ? GAIT_SIDEBAR_STATE
                       : GAIT_SIDEBAR_TRAILS;
    gait_timeline_request request = {0};
    if (sidebar->tab == GAIT_SIDEBAR_TRAILS) {
        request = gait_trail_list_draw(trails, inside);
    } else {
        gait_state_list_draw(&sidebar->state, gait_game_inspect(game, standing), inside);
    }
    gait_gui_end_window();
    if (closes) sidebar->tab = GAIT_SIDEBAR_CLOSED;
    return request;
}
