/* One call's work on a character: its shape, its tolerances and the surfaces near it, all in its
 * own frame. docs/contributor/mover.md explains the method. */
#ifndef GAIT_CHARACTER_SWEEP_MOVER_H
#define GAIT_CHARACTER_SWEEP_MOVER_H

#include "character/sweep/sweep.h"

typedef struct {
    gait_character *character;
    gait_local_shape shape;
    gait_vec3 start; /* where the shape's centre was when the call began */
    gait_limits limits;
    double least_ledge; /* a box slips off ground that it overlaps by less */
    gait_vec3 sidestep; /* the sum of its steps round lips, since a caller last zeroed this */
    gait_nearby nearby;
} gait_mover;

static inline void gait_mover_begin(gait_mover *mover, gait_character *character)
{
    const gait_character_state *state = &character->state;
    gait_nearby_begin(&mover->nearby, character);
    mover->character = character;
    mover->start = gait_character_to_local(character, state->position);
    double radius = gait_character_axis_start(state);
    mover->start.y += radius;
    mover->shape = (gait_local_shape){mover->start, state->height - 2.0 * radius, radius,
                                      state->shape == GAIT_CHARACTER_BOX ? state->radius : 0.0};
    mover->least_ledge = 0.0;
    mover->sidestep = GAIT_ZERO;
    mover->limits = gait_limits_of(character);
}

/* Where the feet are now, in the world. Going by the difference keeps a still character's bits. */
static inline gait_vec3 gait_mover_position(const gait_mover *mover)
{
    gait_vec3 moved = v3_sub(mover->shape.center, mover->start);
    return v3_add(mover->character->state.position,
                  gait_character_to_world(mover->character, moved));
}

static inline gait_vec3 gait_mover_feet(const gait_mover *mover)
{
    gait_vec3 center = mover->shape.center;
    return v3(center.x, center.y - mover->shape.radius, center.z);
}

/* Moves nothing. A surface that the shape would only graze is no hit. */
static inline bool gait_mover_sweep(gait_mover *mover, const gait_local_shape *shape,
                                    gait_vec3 displacement, gait_overlap_rule rule,
                                    gait_surface_hit *hit)
{
    bool vectors = mover->character->world->vectors;
    return (gait_is_box(shape) ? GAIT_PICK_KERNEL(vectors, gait_sweep_box)
                               : GAIT_PICK_KERNEL(vectors, gait_sweep_capsule))(
        &mover->nearby, &mover->limits, shape, &displacement, rule, hit);
}

/* The same against one surface. */
static inline bool gait_mover_sweep_surface(gait_mover *mover, const gait_local_shape *shape,
                                            gait_vec3 displacement, const gait_surface *surface)
{
    bool vectors = mover->character->world->vectors;
    return (gait_is_box(shape) ? GAIT_PICK_KERNEL(vectors, gait_box_hits)
                               : GAIT_PICK_KERNEL(vectors, gait_capsule_hits))(
        &mover->nearby, &mover->limits, shape, displacement, surface);
}

/* The rest of gait_advance for a box, which is at `hit`. */
bool gait_advance_past_lips(gait_mover *mover, gait_vec3 displacement, gait_overlap_rule rule,
                            gait_surface_hit *hit);

/* Moves the mover's shape as far as it can go. True if it was stopped. */
static inline bool gait_advance(gait_mover *mover, gait_vec3 displacement, gait_overlap_rule rule,
                                gait_surface_hit *hit)
{
    bool stopped = gait_mover_sweep(mover, &mover->shape, displacement, rule, hit);
    mover->shape.center = v3_along(mover->shape.center, displacement, stopped ? hit->t : 1.0);
    return stopped &&
           (!gait_is_box(&mover->shape) || gait_advance_past_lips(mover, displacement, rule, hit));
}

#endif
