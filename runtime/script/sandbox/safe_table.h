/* `table` with a stable sort, and with every loop paid for before it starts. Lengths are read once,
 * since a __len may answer differently each time. */
#ifndef GAIT_SCRIPT_SANDBOX_SAFE_TABLE_H
#define GAIT_SCRIPT_SANDBOX_SAFE_TABLE_H

#include <lua.h>

void gait_open_safe_table(lua_State *L);

#endif
