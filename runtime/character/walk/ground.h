/* Whether what the shape has hit is ground, a step, or neither. */
#ifndef GAIT_CHARACTER_WALK_GROUND_H
#define GAIT_CHARACTER_WALK_GROUND_H

#include "character/walk/height.h"

typedef enum {
    GAIT_HIT_WALL,   /* cannot be stood on, and gives no lift */
    GAIT_HIT_GROUND, /* met at a walkable angle */
    GAIT_HIT_STEP,   /* met steeply, but with a top that is in reach */
    GAIT_HIT_CLIFF,  /* would be a step, but is only a bump on ground that is too steep */
} gait_hit_kind;

/* For an edge or a steep face. Fills `ground` unless it is a wall. A step's point is its top. */
gait_hit_kind gait_classify_ledge(gait_mover *mover, const gait_step_context *context,
                                  const gait_surface_hit *hit, gait_ground *ground);

/* The shape must be at the hit. */
static inline gait_hit_kind gait_classify_hit(gait_mover *mover, const gait_step_context *context,
                                              const gait_surface_hit *hit, gait_ground *ground)
{
    const gait_closest *closest = &hit->closest;
    const gait_surface *surface = &hit->surface;

    /* A box stands on an edge as on a face, and so does a capsule on anything wider than itself. */
    bool broad = closest->on_face || gait_is_box(&mover->shape) ||
                 (surface->round && surface->radius >= mover->shape.radius);
    if (!broad || closest->normal.y < mover->limits.min_up) {
        return gait_classify_ledge(mover, context, hit, ground);
    }
    *ground = (gait_ground){closest->point, closest->normal, .slot = surface->slot};
    return GAIT_HIT_GROUND;
}

/* Whether a ceiling would keep the character from standing with its feet at `feet`. */
bool gait_is_under_ceiling(gait_mover *mover, gait_vec3 feet);

#endif
