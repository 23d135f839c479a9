/* What the command line asks of the app. */
#ifndef GAIT_APP_OPTIONS_H
#define GAIT_APP_OPTIONS_H

#include "app/session/trace.h"
#include "game/game.h"

/* All zero plays the default style in the playground. */
typedef struct {
    gait_game_desc game;   /* the app fills in the default level and the callbacks */
    const char *recording; /* played in place of a game, see gait_replay_desc */
    const char *ghost;
    const char *trace, *record, *screenshot;
    const char *video; /* a video of `recording`, to its end; no window opens */
    gait_trace_extras trace_extras;

    /* Stops after so many frames, each a sixtieth of a second long. Then no display is needed. */
    uint64_t frames;
    bool tour; /* plays a short scripted walk, and stops */

    bool has_model_yaw;
    double model_yaw; /* degrees to turn the player's model by */

    bool explores; /* starts with the level being searched and painted */
    bool hides_hud;
    int width, height; /* 0: as in the settings */
    int quality;       /* a gait_quality, plus 1; 0: as in the settings */

    void (*report)(const char *line); /* hears every message shown; may be NULL */
    bool (*interrupted)(void);        /* true ends the game, even during a load; may be NULL */
} gait_app_options;

#endif
