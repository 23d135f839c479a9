/* One substep of a move: a slide up, a slide across and a slide down. A long move is cut into
 * several, so that it follows the ground. */
#ifndef GAIT_CHARACTER_WALK_SUBSTEP_H
#define GAIT_CHARACTER_WALK_SUBSTEP_H

#include "character/walk/ground.h"

enum { GAIT_MAX_PENDING = 16 };

/* A hit, held back until it is sure that the slide which made it will stand. */
typedef struct {
    gait_vec3 point, normal, direction;
    gait_vec3 center; /* of the capsule then */
    uint32_t slot;
    bool below, on_face;
} gait_pending_contact;

/* Restoring a copy of this undoes the hits that came after it. */
typedef struct {
    gait_move_result met;
    uint8_t pending_count;
} gait_walk_result;

typedef struct {
    gait_ground ground; /* where the last substep ended */
    gait_step_context context;
    bool carried; /* by a platform that it does not see, and so must not sink into */
    gait_walk_result result;
    gait_pending_contact pending[GAIT_MAX_PENDING];
    gait_mover mover;
} gait_walk;

/* A face whose normal points down more than this is overhead. */
#define GAIT_OVERHEAD (-0.499)

/* Notes a hit, made while going along `direction`. `ground` is NULL unless it can be stood on. */
static inline void gait_walk_record(gait_walk *walk, const gait_surface_hit *hit,
                                    gait_vec3 direction, const gait_ground *ground)
{
    gait_walk_result *result = &walk->result;
    if (ground) {
        result->met.below = true;
    } else if (hit->closest.normal.y < GAIT_OVERHEAD) {
        result->met.above = true;
        result->met.sides |= !hit->closest.on_face && direction.y <= 0.0;
    } else {
        result->met.sides = true;
    }
    if (result->pending_count == GAIT_MAX_PENDING) result->pending_count--;
    walk->pending[result->pending_count++] = (gait_pending_contact){
        .point = hit->closest.point,
        .normal = ground ? ground->normal : hit->closest.normal,
        .direction = direction,
        .center = walk->mover.shape.center,
        .slot = ground ? ground->slot : hit->surface.slot,
        .below = ground != NULL,
        .on_face = hit->closest.on_face,
    };
}

/* Turned into a tilted frame, a level move is level only to within rounding. */
static inline bool gait_is_rising(gait_vec3 substep)
{
    return substep.y > 1e-9 * (fabs(substep.x) + fabs(substep.z));
}

/* How far below its end a substep that does not rise looks for ground. */
static inline double gait_ground_reach(const gait_mover *mover)
{
    return mover->limits.skin / 4.0;
}

/* `substep` should be no longer than half a radius: the fall that ends it is straight. */
void gait_walk_substep(gait_walk *walk, const gait_vec3 *substep);

/* The same for a substep that is known to lead along `way` and to hit nothing new, so that only the
 * fall is left to do. False, with nothing changed, if that would turn it aside. */
bool gait_walk_clear_substep(gait_walk *walk, gait_vec3 substep, gait_vec3 way);

/* Drops straight onto ground within `distance`. If there is none it stays where it was, and the
 * rest of `walk` is to be thrown away. */
bool gait_walk_snap(gait_walk *walk, double distance);

#endif
