/* The game as a person plays it: in a window, or offscreen for a set number of frames. */
#ifndef GAIT_APP_APP_H
#define GAIT_APP_APP_H

#include "game/game.h"

/* All zero plays the default style in the playground. */
typedef struct {
    gait_game_desc game;   /* the app fills in the API, the default level and the callbacks */
    const char *recording; /* played in place of a game, under `game.style` if that is set */
    const char *ghost;
    const char *trace, *record, *screenshot;

    /* Stops after so many frames, each a sixtieth of a second long. Then no display is needed. */
    uint64_t frames;
    bool tour; /* plays a short scripted walk, and stops */

    bool hides_hud;
    int width, height; /* 0: as in the settings */
    int quality;       /* a gait_quality, plus 1; 0: as in the settings */

    void (*report)(const char *line); /* hears every message shown; may be NULL */
} gait_app_options;

/* Plays until the window closes or the frames run out. False if it cannot start, if an output
 * cannot be written, or if a script's error is on show at the end. The message is empty if
 * `report` has had it already. */
bool gait_app_run(const gait_app_options *options, gait_error *error);

#endif
