/* Frame code cannot touch the simulation, so it has copies: of each style that has such code, and
 * of each actor's `state`. They are kept in its own Lua state, `L`. Pushing one may raise. */
#ifndef GAIT_VIEW_COPIES_H
#define GAIT_VIEW_COPIES_H

#include "sim/sim.h"

typedef struct {
    const gait_sim *sim;
    int style_count;
    uint64_t states_version; /* the simulation's, when the copies of `state` were made */
} gait_frame_copies;

/* Pushes a read-only copy of the `state` that `reference` names in the simulation. */
void gait_copies_push_state(gait_frame_copies *copies, lua_State *L, int reference);

/* Pushes the copy's function of that name, which sees the values that the style's own would. */
void gait_copies_push_function(gait_frame_copies *copies, lua_State *L, const gait_style *style,
                               const char *name);

/* gait_params_reading, for the frame code of the style's copy. It never raises. */
double gait_copies_reading(lua_State *L, const gait_style *style, const char *name);

/* Has the styles loaded again when they are next asked for. */
void gait_copies_forget_styles(gait_frame_copies *copies, lua_State *L);

#endif
