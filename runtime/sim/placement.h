/* Showing a player on a path that is known, whatever its style would do. */
#ifndef GAIT_SIM_PLACEMENT_H
#define GAIT_SIM_PLACEMENT_H

#include "sim/sim.h"

/* A player that is this many metres further than its velocity explains was teleported. */
#define GAIT_TELEPORT_DISTANCE 1.0

typedef struct {
    gait_vec3 position, velocity;
    gait_quat basis;
    double yaw, height;
    bool grounded;
} gait_placement;

gait_placement gait_sim_placement(const gait_sim *sim, uint32_t player);

/* With no collision or events. Frames blend to it from `from`, unless that is a teleport away. */
void gait_sim_place(gait_sim *sim, uint32_t player, const gait_placement *placement,
                    gait_vec3 from);

/* Lets a tick's time pass, with nothing run. */
void gait_sim_skip_tick(gait_sim *sim);

#endif
