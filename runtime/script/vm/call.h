/* A Lua state, and the calls into it. No error or runaway in a script gets past these functions:
 * each ends in a "file:line: cause" that points at the user's line. */
#ifndef GAIT_SCRIPT_VM_CALL_H
#define GAIT_SCRIPT_VM_CALL_H

#include "base/text/path.h"
#include "script/vm/arena.h"
#include "script/vm/source.h"
#include <lauxlib.h>
#include <lua.h>

typedef enum {
    GAIT_SCRIPT_TRUSTED,    /* `gait run`: Lua's whole library, and no caps */
    GAIT_SCRIPT_SIMULATION, /* sandboxed, capped and deterministic */
    GAIT_SCRIPT_VIEW,       /* the same, with other random numbers; for frame code */
} gait_script_kind;

typedef struct gait_script gait_script;

/* What a gait_script starts with, since nearly every binding asks for it. */
typedef struct {
    gait_script_kind kind;
    void *owner;
} gait_script_head;

/* The main thread. */
lua_State *gait_script_lua(const gait_script *script);

/* These take any thread of the state, and cost next to nothing. */
static inline gait_script *gait_script_of(lua_State *L)
{
    return *(gait_script **)lua_getextraspace(L);
}

static inline void *gait_script_owner(lua_State *L)
{
    return ((const gait_script_head *)gait_script_of(L))->owner;
}

static inline gait_script_kind gait_script_kind_of(lua_State *L)
{
    return ((const gait_script_head *)gait_script_of(L))->kind;
}

/* In a sandboxed state, runs the script at `path` in a fresh strict environment with its own
 * `require`, and pushes the one value that it returns. On failure, pushes nothing. */
bool gait_script_load(lua_State *L, const char *path, gait_error *error);

/* Pushes the source as a function, metered unless the state is trusted. Raises if it is not Lua. */
void gait_script_compile(lua_State *L, const gait_source *source);

/* lua_pcall, with a message fit to show. On failure the function and arguments are gone and nothing
 * is pushed. May be nested. */
bool gait_script_call(lua_State *L, int arguments, int results, gait_error *error);

/* Runs C code that may raise, on an empty stack frame; what it leaves there is dropped. The memory
 * cap applies only inside calls, so pushing a few arguments needs no protection. */
bool gait_script_protect(lua_State *L, void (*run)(lua_State *L, void *user), void *user,
                         gait_error *error);

typedef enum { GAIT_RESUME_YIELDED, GAIT_RESUME_FINISHED, GAIT_RESUME_FAILED } gait_resume_status;

/* lua_resume, likewise. Unless it failed, `results` values are on top of `thread`. */
gait_resume_status gait_script_resume(lua_State *L, lua_State *thread, int arguments, int *results,
                                      gait_error *error);

/* Work is counted in steps, not timed, so that replays agree. A step is a nanosecond or two. */
typedef enum {
    GAIT_BUDGET_TICK,  /* a tick, a frame, or loading a script */
    GAIT_BUDGET_BUILD, /* building a level */
} gait_budget;

/* Calls between these two share one budget; wrap a whole tick in them. A call outside any pair gets
 * a tick's budget to itself. Pairs nest, and the outermost counts. */
void gait_script_begin(gait_script *script, gait_budget budget);
void gait_script_end(gait_script *script);

/* For bindings whose work in C can be long: spends `steps`, and raises if the budget is gone. Does
 * nothing in a trusted state. */
void gait_script_charge(lua_State *L, uint64_t steps);

/* The `path` given to gait_script_load for the script whose code (or module) is running, or NULL in
 * a trusted state. For gait_source_locate_file. It lives as long as that code. */
const char *gait_script_running(lua_State *L);

/* Sends the state's `print` here and not to standard error. `line` is printable, with no line feed
 * at its end. */
void gait_script_set_print(gait_script *script, void (*print)(void *owner, const char *line));

/* Mixes in what a state holds outside its Lua values: where its random numbers have got to. */
uint64_t gait_script_hash(const gait_script *script, uint64_t hash);

/* Pushes "file:line: " for the innermost running script that is not one of Gait's modules, or "".
 */
void gait_script_push_users_line(lua_State *L);

/* Splits a "file:line: cause". False if it is not of that form. */
bool gait_script_split_error(const char *message, gait_path *file, int *line, const char **cause);

#endif
