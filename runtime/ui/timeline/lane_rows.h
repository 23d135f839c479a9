/* The lanes under the timeline's track: the move, each action that was held, and each watch. */
#ifndef GAIT_UI_TIMELINE_LANE_ROWS_H
#define GAIT_UI_TIMELINE_LANE_ROWS_H

#include "game/game.h"
#include "ui/timeline/colors.h"
#include "ui/timeline/press_drag.h"

#define GAIT_LANE_HEIGHT 20.0f

/* All zero is ready. */
typedef struct {
    gait_span_colors colors;
    gait_press_drag drag;
    /* The lane whose name was clicked, to which the keys for changes keep. */
    bool has_chosen;
    gait_lane_kind chosen_kind;
    char chosen_name[GAIT_LANE_NAME_SIZE];
} gait_lane_rows;

/* What they take if none has to scroll. */
float gait_lane_rows_height(const gait_lane_list *lanes);

/* NULL if none is chosen, or it has gone. */
const gait_lane *gait_lane_rows_chosen(const gait_lane_rows *rows, const gait_lane_list *lanes);

/* Names go left of the ruler, and a scroll bar right of it. Returns the notches of the wheel, if
 * the lanes have no use for them. */
float gait_lane_rows_draw(gait_lane_rows *rows, gait_game *game, const gait_lane_list *lanes,
                          const gait_ruler *ruler, gait_rect rect, gait_timeline_request *request);

#endif
