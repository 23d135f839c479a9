/* What a sandboxed Lua state is given by whoever runs it: a simulation, or a view of one. Bindings
 * find it through the state. */
#ifndef GAIT_SIM_SCRIPTS_CONTEXT_H
#define GAIT_SIM_SCRIPTS_CONTEXT_H

#include "script/script.h"
#include "sim/scene/scene.h"
#include "sim/scripts/actions.h"
#include "sim/scripts/output.h"

typedef struct {
    uint64_t ticks;
    double rate;
    uint64_t rate_tick; /* the tick and the time at which the rate last changed */
    double rate_time;
} gait_sim_time;

/* During a tick, the time at its end. */
static inline double gait_sim_seconds(const gait_sim_time *time)
{
    return time->rate_time + (double)(time->ticks - time->rate_tick) / time->rate;
}

/* Whether a file's top level is running. A second copy of a file starts no tasks there. */
typedef enum { GAIT_NOT_LOADING, GAIT_LOADING, GAIT_LOADING_COPY } gait_loading;

typedef struct {
    gait_source_provider sources;
    gait_output output;
    const gait_scene *scene;
    const gait_action_names *actions;
    const gait_sim_time *time;
    double blend;             /* how far its moment is from the tick before (0) to the latest (1) */
    struct gait_tasks *tasks; /* NULL for frame code, which has none */

    struct {
        gait_lua_name tick, move_name, move_state, move_duck;
        gait_lua_name axes[GAIT_TICK_AXES], actions[GAIT_BUILTIN_ACTIONS];
    } names; /* those that are looked up for every actor on every tick */

    gait_loading loading;
    uint64_t sources_read; /* the sum of their hashes */
} gait_context;

/* Makes the state. `desc` needs no `owner`, `allowance` or `sources`. The context must outlive it.
 */
gait_script *gait_context_create_script(gait_context *context, gait_script_desc desc,
                                        gait_error *error);

/* NULL for a trusted state. */
static inline gait_context *gait_context_of(lua_State *L)
{
    return gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED ? NULL : gait_script_owner(L);
}

void gait_context_say(const gait_context *context, gait_line_kind kind, const char *text);

#endif
