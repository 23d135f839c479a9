/* All that there is to show under a game's timeline, and the ticks at which it changes. */
#ifndef GAIT_GAME_ANALYSIS_LANE_LIST_H
#define GAIT_GAME_ANALYSIS_LANE_LIST_H

#include "game/history/presses.h"

/* All zero is empty. */
typedef struct {
    /* The move, each action that was held, and each watch. They last until the game changes. */
    const gait_lane *items[1 + GAIT_MAX_ACTIONS + GAIT_MAX_WATCHES];
    size_t count;
    gait_lane actions[GAIT_MAX_ACTIONS];
    gait_timeline reach;
    uint64_t last_run; /* only the actions are known for later ticks, which wait to be run again */
} gait_lane_list;

void gait_lane_list_read(gait_lane_list *list, const gait_history *history);
void gait_lane_list_free(gait_lane_list *list);

/* NULL if there is none. */
const gait_lane *gait_lane_list_find(const gait_lane_list *list, gait_lane_kind kind,
                                     const char *name);

/* Moves `tick` on, or back, to the nearest at which a lane differs from the tick before. False if
 * there is none. Numbers, which tend to change all the time, count only in `only`; that may be NULL
 * for all lanes. */
bool gait_lane_list_step(const gait_lane_list *list, const gait_lane *only, bool forward,
                         uint64_t *tick);

#endif
