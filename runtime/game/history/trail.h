/* The player's path, with a sample for each tick that history has. */
#ifndef GAIT_GAME_HISTORY_TRAIL_H
#define GAIT_GAME_HISTORY_TRAIL_H

#include "sim/actors/actor.h"

/* The player after one tick. For a trail, copy a stretch of these before resimulating it. */
typedef struct {
    gait_vec3 position, velocity;
    double time, yaw;
    bool grounded;
    bool took_off, landed;
    bool teleported; /* so no line joins it to the sample before */
} gait_sample;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_sample) samples;
    uint64_t first; /* the tick of the first */
} gait_trail;

/* NULL outside the timeline, and for a tick that has not been run again yet. */
const gait_sample *gait_trail_sample(const gait_trail *trail, uint64_t tick);

/* Both ignore a tick that it has. After a gap, the trail starts again. */
void gait_trail_put(gait_trail *trail, uint64_t tick, gait_sample sample);
void gait_trail_sample_player(gait_trail *trail, const gait_actors *actors,
                              const gait_actor *player, const gait_sim_time *now);

void gait_trail_drop_before(gait_trail *trail, uint64_t tick);
void gait_trail_drop_from(gait_trail *trail, uint64_t tick);
void gait_trail_free(gait_trail *trail);

#endif
