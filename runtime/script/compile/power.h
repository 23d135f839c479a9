/* Lua's `^` calls the system's pow, whose last bit differs between systems, even as it compiles
 * constants. So sandboxed source is rewritten to call a function of ours:
 *
 *     -a.b ^ c        becomes        -gait__pow(a.b, c, "LINE .b c")
 *
 * The last argument lets an error name its line and its variable as Lua's would. `x ^ 2` stays,
 * since Lua multiplies there. */
#ifndef GAIT_SCRIPT_COMPILE_POWER_H
#define GAIT_SCRIPT_COMPILE_POWER_H

#include "base/text/text.h"
#include <lua.h>

#define GAIT_POWER_NAME "gait__pow"

/* Adds the rewritten source to `rewritten`, keeping line numbers. It must be known to be Lua. */
void gait_rewrite_powers(const char *source, size_t size, gait_text *rewritten);

/* What GAIT_POWER_NAME must be. */
int gait_power(lua_State *L);

#endif
