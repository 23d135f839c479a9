/* Inside a simulation, for the files of this folder alone. */
#ifndef GAIT_SIM_STATE_H
#define GAIT_SIM_STATE_H

#include "sim/sim.h"

/* The part that is in the arena, beside the scene and the Lua state. */
typedef struct {
    gait_sim_time time;
    gait_tasks tasks;
    gait_styles styles;
    gait_actors actors;
    gait_level level;
} gait_sim_state;

struct gait_sim {
    gait_arena *arena;
    gait_store *store;
    gait_script *script;
    lua_State *L;
    gait_scene *scene;
    gait_sim_state *state;

    gait_loader loader;
    gait_context context;
    gait_action_names actions;
    gait_query_log queries;
    uint64_t version;
};

#endif
