/* One call's work on a character, in its own frame. docs/mover.md explains the method. */
#ifndef GAIT_CHARACTER_SWEEP_MOVER_H
#define GAIT_CHARACTER_SWEEP_MOVER_H

#include "character/sweep/nearby.h"

typedef struct {
    gait_character *character;
    gait_local_capsule capsule;
    gait_vec3 start; /* where the capsule's centre was when the call began */
    gait_tolerances tolerance;
    gait_nearby nearby;
} gait_mover;

static inline void gait_mover_begin(gait_mover *mover, gait_character *character)
{
    const gait_character_state *state = &character->state;
    mover->character = character;
    mover->start = gait_character_to_local(character, state->position);
    mover->start.y += state->radius;
    mover->capsule =
        (gait_local_capsule){mover->start, state->height - 2.0 * state->radius, state->radius};
    double contact = state->skin * 0.01;
    mover->tolerance = (gait_tolerances){contact, contact * 0.5, contact * 2.0};
    gait_nearby_begin(&mover->nearby, character);
}

/* Where the feet are now, in the world. Going by the difference keeps a still character's bits. */
static inline gait_vec3 gait_mover_position(const gait_mover *mover)
{
    gait_vec3 moved = v3_sub(mover->capsule.center, mover->start);
    return v3_add(mover->character->state.position,
                  gait_character_to_world(mover->character, moved));
}

static inline gait_vec3 gait_mover_feet(const gait_mover *mover)
{
    gait_vec3 center = mover->capsule.center;
    return v3(center.x, center.y - mover->capsule.radius, center.z);
}

#endif
