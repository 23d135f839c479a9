/* Ends runaway scripts. Metered code (see meter.h) draws its steps from the budget a slice at a
 * time, and between slices we look at memory, and at the clock for work that steps underrate. */
#ifndef GAIT_SCRIPT_VM_WATCHDOG_H
#define GAIT_SCRIPT_VM_WATCHDOG_H

#include "script/vm/state.h"

#define GAIT_MEMORY_LIMIT ((size_t)64 << 20)
/* Past this, the watchdog collects and looks at what is really alive. */
#define GAIT_MEMORY_HIGH (GAIT_MEMORY_LIMIT + GAIT_MEMORY_LIMIT / 8)
#define GAIT_OUT_OF_MEMORY "out of memory: scripts may hold 64 MB"
#define GAIT_STRING_LIMIT ((size_t)1 << 20)

/* Work is counted in steps, not timed, so that replays agree. A step is a nanosecond or two. */
typedef enum {
    GAIT_BUDGET_TICK,  /* a tick, a frame, or loading a script */
    GAIT_BUDGET_BUILD, /* building a level */
} gait_budget;

/* Calls between these two share one budget; wrap a whole tick in them. A call outside any pair gets
 * a tick's budget to itself. Pairs nest, and the outermost counts. */
void gait_script_begin(gait_script *script, gait_budget budget);
bool gait_script_end(gait_script *script); /* false if the watchdog has stopped a script */

/* Between those two: starts the budget afresh, for a script that is not to pay for the last. */
void gait_script_renew(gait_script *script);

/* True from when the watchdog stops a script until the budget's end. */
bool gait_script_is_stopped(const gait_script *script);

/* For bindings whose work in C can be long: spends `steps`, and raises if the budget is gone. Does
 * nothing in a trusted state. */
void gait_script_charge(lua_State *L, uint64_t steps);

/* For one piece of work that another limit keeps in bounds, such as sorting a table's keys. The
 * same, except that the largest in each budget is free. */
void gait_script_charge_bounded(lua_State *L, uint64_t steps);

void gait_watchdog_open(lua_State *L);

/* Has the metered function on top of the stack draw on the state's budget. */
void gait_watchdog_attach(lua_State *L);

/* What metered code calls when its steps run out. */
int gait_watchdog_refill(lua_State *L);

/* Has metered code call that at its next loop or function. Safe inside the allocator. */
void gait_watchdog_interrupt(gait_script *script);

/* Looks at the clock much more often until the budget ends. With a huge string, one step can be a
 * long comparison. Safe inside the allocator. */
void gait_watchdog_suspect(gait_script *script);

/* Ends the budget, blaming the line that `L` is running. Does not raise. */
void gait_watchdog_trip(lua_State *L, const char *cause);

#endif
