/* The trails that lie side by side, and a list of their differences. */
#ifndef GAIT_UI_TIMELINE_TRAIL_LIST_H
#define GAIT_UI_TIMELINE_TRAIL_LIST_H

#include "game/analysis/pin.h"
#include "ui/timeline/colors.h"
#include "ui/timeline/request.h"

/* Any may be NULL. */
typedef struct {
    const gait_pin *pins[GAIT_MAX_PINS]; /* by slot */
    const gait_pin *before, *now;        /* the stretch as it was played, and after any edit */
    bool shows_camera_path;
} gait_trail_set;

gait_timeline_request gait_trail_list_draw(const gait_trail_set *trails, gait_rect rect);

#endif
