/* The HUD's graphs of the last few seconds. */
#ifndef GAIT_UI_HUD_GRAPHS_H
#define GAIT_UI_HUD_GRAPHS_H

#include "game/desc.h"
#include "ui/toolkit/gui.h"

/* Speed, height and every watch that is a number. Cuts the room that it uses off `area`. */
void gait_hud_graphs(gait_game *game, gait_rect *area);

#endif
