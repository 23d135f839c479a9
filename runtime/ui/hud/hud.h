/* What lies over the game and takes no clicks. Each cuts the room it uses off `area`. */
#ifndef GAIT_UI_HUD_HUD_H
#define GAIT_UI_HUD_HUD_H

#include "game/game.h"
#include "game/output/outputs.h"
#include "ui/toolkit/gui.h"

/* The style's name, the speed, the ground state, watches and the animator's parameters. */
void gait_hud_status(gait_game *game, size_t unsaved_count, gait_rect *area);

/* The latest lines of gait.log, from the bottom up. */
void gait_hud_log(gait_game *game, gait_rect *area);

/* A dot to aim with, in the middle of `rect`. */
void gait_hud_sight(gait_rect rect);

/* File, line, source line and cause. `advice` says how to go on. */
void gait_hud_problem(const gait_problem *problem, const char *advice, gait_rect *area);

void gait_hud_progress(gait_rect screen, const char *name, double fraction, double seconds);

/* How fast something moves across the ground, and how fast it rises, for any way up. */
typedef struct {
    double across, up;
} gait_speeds;

gait_speeds gait_speeds_of(gait_vec3 velocity, gait_quat basis);

#endif
