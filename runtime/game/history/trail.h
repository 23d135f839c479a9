/* The player's path and its lanes, with a sample for each tick that history has. */
#ifndef GAIT_GAME_HISTORY_TRAIL_H
#define GAIT_GAME_HISTORY_TRAIL_H

#include "game/history/lanes.h"
#include "game/history/run.h"
#include "view/viewer.h"

/* The player after one tick. */
typedef struct {
    gait_vec3 position, velocity, up;
    gait_vec3 camera; /* where the last frame before the tick left it; zero if none has run */
    double time, yaw;
    gait_actions down;
    bool grounded;
    bool took_off, landed;
    bool teleported; /* so no line joins it to the sample before */
} gait_sample;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_sample) samples;
    uint64_t first; /* the tick of the first */
    gait_lanes lanes;
} gait_trail;

/* NULL outside the timeline, and for a tick that has not been run again yet. */
const gait_sample *gait_trail_sample(const gait_trail *trail, uint64_t tick);

/* Both ignore ticks that it has. After a gap, the trail starts again. The first samples the tick
 * that the run stands at; its `viewer` is NULL if nobody looks through that. */
void gait_trail_add(gait_trail *trail, const gait_run *run, gait_viewer *viewer);
void gait_trail_copy(gait_trail *to, const gait_trail *from, gait_tick_range ticks);

/* The player's `state.move` if that is a string, and otherwise "ground" or "air". It lasts until a
 * script next runs. */
const char *gait_move_name(const gait_run *run);

void gait_trail_drop_before(gait_trail *trail, uint64_t tick);
void gait_trail_drop_from(gait_trail *trail, uint64_t tick);
void gait_trail_free(gait_trail *trail);

#endif
