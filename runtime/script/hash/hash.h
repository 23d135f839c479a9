/* The hash of a sandboxed state's values. */
#ifndef GAIT_SCRIPT_HASH_HASH_H
#define GAIT_SCRIPT_HASH_HASH_H

#include <lua.h>
#include <stdint.h>

/* Mixes into `hash` all that Lua code could learn from the value at `index`: tables and their
 * metatables, each closure's code and variables, where each coroutine stands, which of these are
 * shared, and their order of age, which `pairs` shows. A handle counts as its identity.
 *
 * It is the same on every system, and owes nothing to addresses, garbage, a source's path, comments
 * or layout, or the parts of the library that a script has left as they were. No script code runs.
 */
uint64_t gait_lua_hash(lua_State *L, int index, uint64_t hash);

/* Keeps the entries of the table at `index` out of hashes. No tick may depend on them. */
void gait_lua_hide_from_hash(lua_State *L, int index);

#endif
