/* Rewrites Lua source to count its own work. Lua's count hook would slow every instruction, and
 * does not run inside error handlers. Instead each function, loop body and goto first pays for its
 * length from one shared upvalue, and calls the watchdog when that runs out. In effect:
 *
 *     while x do steps=steps-12 if steps<0 then steps=refill() end f(x) end
 *
 * Line numbers are kept. The result is a chunk that takes `refill`, the globals and gait_power, and
 * returns the script as a function. The first two upvalues of every function in it are `steps` and
 * `refill`. */
#ifndef GAIT_SCRIPT_COMPILE_METER_H
#define GAIT_SCRIPT_COMPILE_METER_H

#include "base/text/text.h"
#include <lua.h>

enum { GAIT_METER_STEPS = 1, GAIT_METER_REFILL = 2, GAIT_METER_UPVALUES = 2 };

typedef struct {
    const char *cause; /* NULL if all went well */
    int line;
} gait_meter_fault;

/* Adds the metered source to `metered`. It may still not be Lua. */
gait_meter_fault gait_meter(const char *source, size_t size, gait_text *metered);

/* Tells the metered function on top of the stack from the others of its source, even those on the
 * same line. Each has its number in a constant, which it gives to `refill` for no other reason. */
uint64_t gait_meter_mark(lua_State *L);

#endif
