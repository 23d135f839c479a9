/* The presses in a game's history, and moving one to other ticks. */
#ifndef GAIT_GAME_HISTORY_PRESSES_H
#define GAIT_GAME_HISTORY_PRESSES_H

#include "game/history/timeline.h"

/* Fills a lane for each action, by its number, with a span for each press. It covers the whole
 * timeline, even ticks that wait to be run again. The lanes start as all zero, or as this left
 * them; free each. */
void gait_presses_read(const gait_history *history, gait_lane lanes[GAIT_MAX_ACTIONS]);

/* The ticks that the press at `index` of an action's lane may take: those that history can run
 * again, and that leave a tick between it and its neighbours. One that was already held when
 * history starts must keep its first tick. */
gait_tick_range gait_press_room(const gait_history *history, const gait_lane *lane, size_t index);

/* Fails with GAIT_ERROR_ARGUMENT unless `move.from` is a whole press, and `move.to` is within its
 * room. */
bool gait_press_check(const gait_history *history, gait_press_move move, gait_error *error);

/* The tick from which a move must be run again. */
uint64_t gait_press_move_start(const gait_history *history, gait_press_move move);

#endif
