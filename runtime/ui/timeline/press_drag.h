/* Dragging a press along its lane, or one of its ends. */
#ifndef GAIT_UI_TIMELINE_PRESS_DRAG_H
#define GAIT_UI_TIMELINE_PRESS_DRAG_H

#include "game/history/presses.h"
#include "ui/timeline/request.h"
#include "ui/timeline/ruler.h"
#include "ui/toolkit/gui.h"

typedef enum { GAIT_GRIP_NONE, GAIT_GRIP_WHOLE, GAIT_GRIP_START, GAIT_GRIP_END } gait_grip;

/* All zero drags nothing. */
typedef struct {
    gait_grip grip;
    int action;
    gait_tick_range start, now; /* the press when it was taken, and where it has got to */
    double ticks;               /* how far the pointer has gone */
    float pointer_x;
    bool has_moved;
} gait_press_drag;

/* Where a span is drawn in its lane's `row`. */
gait_rect gait_span_rect(const gait_ruler *ruler, gait_tick_range ticks, gait_rect row);

/* Follows the pointer over the lane of `action`, and draws what it holds or may take hold of. False
 * if it is on no press, so that the lane may scrub instead. */
bool gait_press_drag_follow(gait_press_drag *drag, const gait_history *history,
                            const gait_lane *lane, int action, const gait_ruler *ruler,
                            gait_rect row, gait_interaction touch, gait_timeline_request *request);

#endif
