/* One order for table keys of every type, which owes nothing to addresses or hash seeds: numbers
 * rising, strings by their bytes, false, true, and then objects by age. */
#ifndef GAIT_SCRIPT_VALUES_ORDER_H
#define GAIT_SCRIPT_VALUES_ORDER_H

#include <lua.h>

/* Pushes a list of the table's keys in the order that `pairs` gives in a game, which is the same on
 * every run, and returns how many there are. Use it where lua_next's order would show. May raise.
 */
lua_Integer gait_lua_push_keys(lua_State *L, int table);

/* Pushes all the table's keys in order and returns how many, or -1 if there is no room. */
int gait_spread_keys(lua_State *L, int table);

/* Negative, zero or positive, as the key at `a` comes before, with or after that at `b`. */
int gait_compare_keys(lua_State *L, int a, int b);

/* n if the table's keys are exactly 1 to n, else -1. */
lua_Integer gait_sequence_size(lua_State *L, int table);

#endif
