/* The card beside the timeline, with a tab for the player's state and one for the trails. */
#ifndef GAIT_UI_TIMELINE_SIDEBAR_H
#define GAIT_UI_TIMELINE_SIDEBAR_H

#include "game/game.h"
#include "ui/timeline/state_list.h"
#include "ui/timeline/trail_list.h"

typedef enum { GAIT_SIDEBAR_CLOSED, GAIT_SIDEBAR_STATE, GAIT_SIDEBAR_TRAILS } gait_sidebar_tab;

/* All zero is closed. */
typedef struct {
    gait_sidebar_tab tab;
    gait_state_list state;
} gait_sidebar;

/* Cuts its room off the left of `area`. While time is `standing`, the state is compared with the
 * very tick before, and otherwise with the last frame's. */
gait_timeline_request gait_sidebar_draw(gait_sidebar *sidebar, gait_game *game, bool standing,
                                        const gait_trail_set *trails, gait_rect *area);

#endif
