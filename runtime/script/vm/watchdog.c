#include "script/vm/watchdog.h"

#include "base/system/budgets.h"
#include "script/compile/meter.h"
#include "script/internals/internals.h"
#include "script/vm/message.h"
#include "script/vm/state_fields.h"
#include <math.h>

enum { SLICE = 8000, SUSPECT_SLICE = 100, RUNAWAY_CALLS = 20000 };

static const struct {
    int64_t steps;
    double most_seconds;
} BUDGETS[] = {
    [GAIT_BUDGET_TICK] = {60000000, 5.0},
    [GAIT_BUDGET_BUILD] = {1000000000, 30.0},
};

/* Added steps bring time with them, at the rate of a tick's. */
static const double SECONDS_PER_STEP = 1e-8;

/* Reading the processor's clock is slow, so ordinary ticks never do. */
enum { SLICES_PER_READING = 8 };

/* Above this, what a stopped script left behind is worth clearing out of later snapshots. */
static const size_t ARENA_BLOATED = (size_t)8 << 20;

static const char TOO_LONG[] = "the script ran too long: is there an endless loop?";
static const char TOO_DEEP[] = "stack overflow: does a function call itself without end?";

void gait_watchdog_open(lua_State *L)
{
    gait_watchdog *watchdog = &gait_script_of(L)->watchdog;
    if (luaL_loadstring(L, "local steps = 0 return function() return steps end")) lua_error(L);
    lua_call(L, 0, 1);
    lua_Integer *drawn = &gait_upvalue_address(L, -1, 1)->bits.integer;
    watchdog->meter = luaL_ref(L, LUA_REGISTRYINDEX);
    watchdog->drawn = drawn;
}

void gait_watchdog_attach(lua_State *L)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, gait_script_of(L)->watchdog.meter);
    lua_upvaluejoin(L, -2, GAIT_METER_STEPS, -1, 1);
    lua_pop(L, 1);
}

void gait_watchdog_interrupt(gait_script *script)
{
    script->watchdog.steps += *script->watchdog.drawn;
    *script->watchdog.drawn = 0;
}

void gait_watchdog_suspect(gait_script *script)
{
    script->watchdog.slice = SUSPECT_SLICE;
    gait_watchdog_interrupt(script);
}

void gait_watchdog_trip(lua_State *L, const char *cause)
{
    gait_script *script = gait_script_of(L);
    if (!script->watchdog.tripped) {
        /* Endless recursion uses up the memory before it reaches Lua's own limit. */
        lua_Debug frame;
        bool is_deep = lua_getstack(L, RUNAWAY_CALLS, &frame);
        gait_message_place(L, is_deep ? TOO_DEEP : cause, &script->watchdog.cause);
    }
    script->watchdog.tripped = true;
    gait_watchdog_interrupt(script);
}

/* Adds what `steps` has over the highest so far. */
static void raise_budget(gait_watchdog *watchdog, uint64_t *highest, uint64_t steps)
{
    if (steps <= *highest) return;
    watchdog->steps += (int64_t)(steps - *highest);
    *highest = steps;
}

static double first_seconds(gait_budget budget)
{
    return budget == GAIT_BUDGET_TICK ? gait_tick_budget() : gait_build_budget();
}

/* Processor time decides, so that a busy or sleeping machine does not stop a sound script. The
 * allowance is not kept here, as steps must not depend on the clock. */
static bool is_overdue(gait_script *script)
{
    gait_watchdog *watchdog = &script->watchdog;
    if (!watchdog->clock || ++watchdog->slices % SLICES_PER_READING != 0) return false;
    double now = watchdog->clock();
    if (watchdog->slices == SLICES_PER_READING) watchdog->started = now;
    if (now - watchdog->started <= watchdog->seconds) return false;
    uint64_t allowed = watchdog->allowance ? watchdog->allowance(script->head.owner) : 0;
    if (allowed < watchdog->allowed) allowed = watchdog->allowed;
    double added = (double)(allowed + watchdog->largest_work) * SECONDS_PER_STEP;
    watchdog->seconds =
        fmin(first_seconds(watchdog->budget) + added, BUDGETS[watchdog->budget].most_seconds);
    return now - watchdog->started > watchdog->seconds;
}

static void enforce(lua_State *L)
{
    gait_script *script = gait_script_of(L);
    gait_watchdog *watchdog = &script->watchdog;
    watchdog->unclocked_steps = 0;
    if (watchdog->depth == 0) return;
    if (watchdog->memory_is_high && !watchdog->tripped) {
        lua_gc(L, LUA_GCCOLLECT);
        watchdog->memory_is_high = false;
        if (script->memory > GAIT_MEMORY_LIMIT) gait_watchdog_trip(L, GAIT_OUT_OF_MEMORY);
    }
    if (watchdog->steps < 0 && watchdog->allowance) {
        raise_budget(watchdog, &watchdog->allowed, watchdog->allowance(script->head.owner));
    }
    if (watchdog->steps < 0 || is_overdue(script)) gait_watchdog_trip(L, TOO_LONG);
    if (!watchdog->tripped) return;
    lua_pushstring(L, watchdog->cause.message);
    lua_error(L);
}

int gait_watchdog_refill(lua_State *L)
{
    gait_script *script = gait_script_of(L);
    gait_watchdog_interrupt(script);
    enforce(L);
    script->watchdog.steps -= script->watchdog.slice;
    lua_pushinteger(L, script->watchdog.slice);
    return 1;
}

void gait_script_charge(lua_State *L, uint64_t steps)
{
    gait_watchdog *watchdog = &gait_script_of(L)->watchdog;
    if (!watchdog->drawn || watchdog->depth == 0) return;
    int64_t spent = steps < INT32_MAX ? (int64_t)steps : INT32_MAX;
    watchdog->steps -= spent;
    watchdog->unclocked_steps += spent;
    if (watchdog->unclocked_steps > SLICE || watchdog->tripped) enforce(L);
}

void gait_script_charge_bounded(lua_State *L, uint64_t steps)
{
    gait_watchdog *watchdog = &gait_script_of(L)->watchdog;
    if (!watchdog->drawn || watchdog->depth == 0) return;
    raise_budget(watchdog, &watchdog->largest_work, steps < INT32_MAX ? steps : INT32_MAX);
    gait_script_charge(L, steps);
}

static void fill_budget(gait_script *script, gait_budget budget)
{
    gait_watchdog *watchdog = &script->watchdog;
    /* An ordinary tick needs no more than its first slice. */
    *watchdog->drawn = watchdog->tripped || watchdog->memory_is_high ? 0 : SLICE;
    watchdog->steps = BUDGETS[budget].steps - *watchdog->drawn;
    watchdog->slice = SLICE;
    watchdog->unclocked_steps = 0;
    watchdog->refused_size = 0;
    watchdog->budget = budget;
    watchdog->seconds = first_seconds(budget);
    watchdog->largest_work = watchdog->allowed = 0;
    watchdog->slices = 0;
}

void gait_script_begin(gait_script *script, gait_budget budget)
{
    gait_watchdog *watchdog = &script->watchdog;
    if (!watchdog->drawn || watchdog->depth++ > 0) return;
    /* Lua follows the locale in comparing strings, and in reading and writing numbers. */
    script->hosts_locale = gait_locale_use_c();
    fill_budget(script, budget);
}

void gait_script_renew(gait_script *script)
{
    if (script->watchdog.drawn) fill_budget(script, script->watchdog.budget);
}

bool gait_script_is_stopped(const gait_script *script)
{
    return script->watchdog.tripped;
}

bool gait_script_end(gait_script *script)
{
    gait_watchdog *watchdog = &script->watchdog;
    if (!watchdog->drawn || --watchdog->depth > 0) return !watchdog->tripped;
    gait_locale_restore(script->hosts_locale);
    if (!watchdog->tripped) return true;
    watchdog->tripped = watchdog->memory_is_high = false;
    if (gait_arena_size(script->arena) < ARENA_BLOATED) return false;
    lua_gc(script->main, LUA_GCCOLLECT);
    gait_arena_tidy(script->arena);
    return false;
}
