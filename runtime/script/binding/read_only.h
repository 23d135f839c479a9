/* Tables as frame code is given them: readable, and an error to write. */
#ifndef GAIT_SCRIPT_BINDING_READ_ONLY_H
#define GAIT_SCRIPT_BINDING_READ_ONLY_H

#include <lua.h>

/* Pushes a view that cannot be written of the table at `table`. */
void gait_push_read_only(lua_State *L, int table);

/* The same for a table that is still to be filled. Pops three functions, of which only the last is
 * kept from raising: an __index for fields that it lacks, a __len, and one that fills it. */
void gait_push_partly_read(lua_State *L, int table);

/* Pushes the table at `index`, or the one behind it if it is such a view, filled. Returns its
 * index. */
int gait_push_contents(lua_State *L, int index);

#endif
