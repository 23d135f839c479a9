/* Telling when a player's life has ended, which is where an attempt or a kept stretch must end. */
#ifndef GAIT_SEARCH_KEPT_LIFE_H
#define GAIT_SEARCH_KEPT_LIFE_H

#include "game/game.h"

/* Changes whenever a player respawns or swaps its style, but not when it is only turned. */
typedef struct {
    const void *state;
    uint64_t times_faced, style;
} gait_life;

gait_life gait_life_of(const gait_game *game);
bool gait_life_has_ended(gait_life before, gait_life now);

#endif
