/* A trusted script may change a game through its handles. Each such call is journalled as a method
 * and its arguments, so that rewinding, resimulating and recordings stay right. */
#ifndef GAIT_GAME_LUA_OUTSIDE_CALL_H
#define GAIT_GAME_LUA_OUTSIDE_CALL_H

#include "game/history/history.h"

/* For the trusted script's handle of the game's world. */
gait_foreign_hooks gait_outside_hooks(gait_history *history);

#endif
