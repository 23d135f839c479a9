/* Making an error point at the line that its reader can fix. */
#ifndef GAIT_SCRIPT_VM_MESSAGE_H
#define GAIT_SCRIPT_VM_MESSAGE_H

#include "base/text/path.h"
#include <lua.h>

/* Makes `message` into a printable "file:line: cause", from the calls now on `thread`. */
void gait_message_place(lua_State *thread, const char *message, gait_error *error);

/* Pushes "file:line: " for the innermost Lua function, or "". */
void gait_message_push_where(lua_State *L);

/* Pushes "file:line: " for the innermost running script that is not one of Gait's modules, or "".
 */
void gait_script_push_users_line(lua_State *L);

/* Splits a "file:line: cause". False if it is not of that form. */
bool gait_script_split_error(const char *message, gait_path *file, int *line, const char **cause);

#endif
