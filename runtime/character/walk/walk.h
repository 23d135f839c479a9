/* One piece of a move: a slide up, a slide across and a slide down. */
#ifndef GAIT_CHARACTER_WALK_WALK_H
#define GAIT_CHARACTER_WALK_WALK_H

#include "character/walk/ground.h"

enum { GAIT_MAX_PENDING = 16 };

/* A hit, held back until it is sure that the slide which made it will stand. */
typedef struct {
    gait_vec3 point, normal, direction;
    gait_vec3 center; /* of the capsule then */
    uint32_t slot;
    bool below;
} gait_pending_contact;

typedef struct {
    gait_move_result met;
    uint8_t pending_count;
} gait_walk_result;

typedef struct {
    gait_ground ground; /* where the last piece ended */
    gait_step_context context;
    bool carried; /* by a platform that it does not see, and so must not sink into */
    gait_walk_result result;
    gait_pending_contact pending[GAIT_MAX_PENDING];
    gait_mover mover;
} gait_walk;

/* `piece` should be no longer than half a radius: the fall that ends it is straight. */
void gait_walk_piece(gait_walk *walk, gait_vec3 piece);

/* Drops straight onto ground within `distance`. If there is none it stays where it was, and the
 * rest of `walk` is to be thrown away. */
bool gait_walk_snap(gait_walk *walk, double distance);

#endif
