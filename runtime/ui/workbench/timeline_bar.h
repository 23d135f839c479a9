/* The timeline: transport buttons, the playhead, and the stretch that edits run again. */
#ifndef GAIT_UI_WORKBENCH_TIMELINE_BAR_H
#define GAIT_UI_WORKBENCH_TIMELINE_BAR_H

#include "game/game.h"
#include "ui/toolkit/gui.h"

#define GAIT_TIMELINE_HEIGHT 112.0f

typedef enum {
    GAIT_TIMELINE_IDLE,
    GAIT_TIMELINE_TOGGLE_PAUSE,
    GAIT_TIMELINE_STEP_BACK,
    GAIT_TIMELINE_STEP_ON,
    GAIT_TIMELINE_CYCLE_SPEED,
    GAIT_TIMELINE_TOGGLE_LOOP,
    GAIT_TIMELINE_TOGGLE_CAMERA,
    GAIT_TIMELINE_SEEK,    /* to `tick` */
    GAIT_TIMELINE_STRETCH, /* from `from` to `to` */
} gait_timeline_command;

typedef struct {
    gait_timeline_command command;
    uint64_t tick, from, to;
} gait_timeline_request;

typedef struct {
    gait_game *game;
    bool paused, looping, free_camera;
    bool edited; /* there is a new trail beside the old */
    double speed;
    uint64_t from, to;
} gait_timeline_state;

/* All zero is ready. */
typedef struct {
    double seconds; /* how much is in view */
    double hidden;  /* seconds between the right edge and the last tick */
    uint64_t anchor;
} gait_timeline_bar;

gait_timeline_request gait_timeline_bar_draw(gait_timeline_bar *bar,
                                             const gait_timeline_state *state, gait_rect rect);

#endif
