/* `pairs` and `next` in the order of order.c. As in Lua, fields may be changed or cleared during a
 * traversal. Keys added during one are not visited. */
#ifndef GAIT_SCRIPT_SANDBOX_PAIRS_H
#define GAIT_SCRIPT_SANDBOX_PAIRS_H

#include <lua.h>

void gait_open_pairs(lua_State *L);

#endif
