/* Saving a table of frame code's, to put it back as it was. Every table keeps its identity, so
 * objects and comparisons still work afterwards. Both may raise. */
#ifndef GAIT_VIEW_SAVED_TABLES_H
#define GAIT_VIEW_SAVED_TABLES_H

#include <lua.h>
#include <stdbool.h>

enum { GAIT_MAX_SAVED_ENTRIES = 4096 };

/* Replaces the table on top with the saved contents of all that it reaches, but for tables with a
 * protected metatable. False if they have more than GAIT_MAX_SAVED_ENTRIES. */
bool gait_tables_save(lua_State *L);

/* Gives each table the contents that were saved, which are on top. */
void gait_tables_restore(lua_State *L);

#endif
