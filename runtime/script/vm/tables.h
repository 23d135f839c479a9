/* Tables that the runtime keeps for itself in a Lua state. */
#ifndef GAIT_SCRIPT_VM_TABLES_H
#define GAIT_SCRIPT_VM_TABLES_H

#include <lua.h>
#include <stdbool.h>

/* Makes `__mode` mean nothing in a new state, so that scripts' tables are all strong and never show
 * the collector. Those made here are still weak. */
void gait_reserve_weak_tables(lua_State *L);

/* `mode` is "k" for weak keys, or "v" for weak values. */
void gait_push_weak_table(lua_State *L, const char *mode);

/* Pushes the table that the registry keeps at `key`, made on first use. `weak` is of its keys. */
void gait_push_registry_table(lua_State *L, const void *key, bool weak);

#endif
