#include "script/vm/call.h"

#include "script/vm/message.h"
#include "script/vm/state_fields.h"
#include "script/vm/watchdog.h"
#include <string.h>

/* An error value need not be a string. */
static const char *describe(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TSTRING) return lua_tostring(L, index);
    return lua_istable(L, index) ? "a table was raised as an error"
                                 : "an error was raised with no message";
}

/* Rewords "attempt to call a nil value (global 'pritn')", if a loading file found that missing. */
static const char *explain_global(lua_State *L, const char *message)
{
    static const char CLUE[] = " a nil value (global '";
    const char *attempt = strstr(message, "attempt to "), *clue = strstr(message, CLUE);
    if (!attempt || !clue) return message;
    const char *name = clue + sizeof CLUE - 1;
    lua_pushlstring(L, message, (size_t)(attempt - message));
    gait_push_slot(L, GAIT_SLOT_PROBES);
    lua_pushlstring(L, name, strcspn(name, "'"));
    if (lua_rawget(L, -2) != LUA_TSTRING) return message;
    return lua_pushfstring(L, "%s%s", lua_tostring(L, -3), lua_tostring(L, -1));
}

static int place_error(lua_State *L)
{
    if (lua_type(L, 1) == LUA_TNUMBER) lua_tostring(L, 1);
    if (gait_script_of(L)->watchdog.tripped) return 1;
    if (luaL_callmeta(L, 1, "__tostring")) lua_replace(L, 1);
    gait_error error;
    gait_message_place(L, explain_global(L, describe(L, 1)), &error);
    lua_pushstring(L, error.message);
    return 1;
}

static bool report(lua_State *L, int status, gait_error *error)
{
    const gait_watchdog *watchdog = &gait_script_of(L)->watchdog;
    if (watchdog->tripped)
        return gait_fail(error, GAIT_ERROR_SCRIPT, "%s", watchdog->cause.message);
    if (status == LUA_ERRMEM) return gait_fail_memory(error);
    return gait_fail(error, GAIT_ERROR_SCRIPT, "%s", describe(L, -1));
}

bool gait_script_call(lua_State *L, int arguments, int results, gait_error *error)
{
    gait_script *script = gait_script_of(L);
    int handler = lua_gettop(L) - arguments;
    lua_pushcfunction(L, place_error);
    lua_insert(L, handler);

    gait_script_begin(script, GAIT_BUDGET_TICK);
    int status = lua_pcall(L, arguments, results, handler);
    bool ok = (status == LUA_OK && !script->watchdog.tripped) || report(L, status, error);
    if (ok && results != 0) {
        lua_remove(L, handler);
    } else {
        lua_settop(L, handler - 1);
    }
    gait_script_end(script);
    return ok;
}

typedef struct {
    void (*run)(lua_State *L, void *user);
    void *user;
} protected_job;

static int run_job(lua_State *L)
{
    const protected_job *work = lua_touserdata(L, 1);
    lua_settop(L, 0);
    work->run(L, work->user);
    return 0;
}

bool gait_script_protect(lua_State *L, void (*run)(lua_State *L, void *user), void *user,
                         gait_error *error)
{
    if (!lua_checkstack(L, 3)) return gait_fail_memory(error);
    lua_pushcfunction(L, run_job);
    lua_pushlightuserdata(L, &(protected_job){run, user});
    return gait_script_call(L, 1, 0, error);
}

bool gait_script_call_freely(lua_State *L, int arguments, int results, gait_error *error)
{
    gait_watchdog *watchdog = &gait_script_of(L)->watchdog;
    int depth = watchdog->depth;
    watchdog->depth = 0;
    int status = lua_pcall(L, arguments, results, 0);
    watchdog->depth = depth;
    if (status == LUA_OK) return true;
    if (status == LUA_ERRMEM) {
        gait_fail_memory(error);
    } else {
        gait_error_set(error, GAIT_ERROR_SCRIPT, "%s", describe(L, -1));
    }
    lua_pop(L, 1);
    return false;
}

gait_resume_status gait_script_resume(lua_State *L, lua_State *thread, int arguments, int *results,
                                      gait_error *error)
{
    gait_script *script = gait_script_of(L);
    lua_State *resumer = script->running;
    gait_script_begin(script, GAIT_BUDGET_TICK);
    script->running = thread;
    int status = lua_resume(thread, L, arguments, results);
    script->running = resumer;

    gait_resume_status outcome = status == LUA_YIELD ? GAIT_RESUME_YIELDED : GAIT_RESUME_FINISHED;
    if (script->watchdog.tripped) {
        outcome = GAIT_RESUME_FAILED;
        report(thread, status, error);
    } else if (status != LUA_OK && status != LUA_YIELD) {
        outcome = GAIT_RESUME_FAILED;
        gait_message_place(thread, describe(thread, -1), error);
    }
    gait_script_end(script);
    return outcome;
}
