#include "sim/difference.h"

#include "sim/state.h"

void gait_sim_compact(gait_sim *sim)
{
    lua_gc(sim->L, LUA_GCCOLLECT);
    /* Or Lua would not collect again until garbage had taken the place of all that it just freed.
     */
    lua_gc(sim->L, LUA_GCSTEP, 0);
    gait_arena_tidy(sim->arena);
}

bool gait_sim_save_difference(gait_sim *sim, const gait_sim_snapshot *base, gait_text *difference)
{
    lua_gc(sim->L, LUA_GCSTEP, 0);
    gait_arena_tidy(sim->arena);
    return gait_arena_save_difference(sim->arena, &base->arena, GAIT_FINE_PIECE, difference);
}

bool gait_sim_save_quick_difference(const gait_sim *sim, const gait_sim_snapshot *base,
                                    gait_text *difference)
{
    return gait_arena_save_difference(sim->arena, &base->arena, GAIT_COARSE_PIECE, difference);
}

void gait_sim_restore_difference(gait_sim *sim, const gait_sim_snapshot *base,
                                 const char *difference, size_t size)
{
    gait_arena_restore_difference(sim->arena, &base->arena, difference, size);
    sim->version++;
}
