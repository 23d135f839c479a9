/* Remembers the order of a large table's keys, so that finding the first takes constant time and an
 * unchanged table is sorted only once. Keys that have been cleared are passed over as they are met.
 * New ones are heard of through a write barrier: a __newindex, in a metatable that scripts do not
 * see or else added to the table's own. A table that has its own __newindex gets no cache.
 *
 * Each `table` is an absolute index or an upvalue. */
#ifndef GAIT_SCRIPT_SANDBOX_KEY_CACHE_H
#define GAIT_SCRIPT_SANDBOX_KEY_CACHE_H

#include <lua.h>
#include <stdbool.h>

void gait_open_key_cache(lua_State *L);

/* Pushes the table's first key in the order of order.h, or nil. */
void gait_push_first_key(lua_State *L, int table);

/* A stretch of a list. Its keys may since have been cleared. */
typedef struct {
    lua_Integer skipped, count;
} gait_key_range;

/* Pushes the table's keys in order, as a list that must not be changed, or nil if they are 1 to
 * `count`. */
gait_key_range gait_push_ordered_keys(lua_State *L, int table);

/* Call it before changing a table's metatable, or if its list is mostly of cleared keys. */
void gait_key_cache_forget(lua_State *L, int table);

/* True if the value's metatable is only the barrier. */
bool gait_key_cache_owns_metatable(lua_State *L, int index);

/* Does a rawset with the table, key and value at 1, 2 and 3, and leaves only the table. */
void gait_key_cache_rawset(lua_State *L);

#endif
