/* Keeping a cast box from catching where two pieces of one surface meet.
 *
 * A piece is a triangle or a box. Tested alone, it stops the box at its own rim, with the normal of
 * an edge or of a buried face. So when a piece stops the box near its rim, the test is done again
 * with more separating planes: those of the neighbouring faces, of any collider, that the piece
 * lies flush behind. The piece is wholly behind each, so they never let the box into it. */
#ifndef GAIT_COLLISION_QUERIES_SEAMS_H
#define GAIT_COLLISION_QUERIES_SEAMS_H

#include "base/math/quat.h"
#include "collision/shapes/box_sweep.h"
#include "collision/world/world.h"

/* A box cast through a world. `sweep` is in the box's frame. */
typedef struct {
    const gait_world *world;
    const gait_filter *filter;
    gait_vec3 center;
    gait_quat rotation;
    bool turned;
    gait_box_sweep sweep;
} gait_box_cast;

static inline gait_vec3 gait_box_cast_to_local(const gait_box_cast *cast, gait_vec3 point)
{
    point = v3_sub(point, cast->center);
    return cast->turned ? gait_quat_rotate(gait_quat_inverse(cast->rotation), point) : point;
}

static inline gait_vec3 gait_box_cast_turn(const gait_box_cast *cast, gait_vec3 direction)
{
    return cast->turned ? gait_quat_rotate(cast->rotation, direction) : direction;
}

/* What becomes of `stop`, which `planes` gave for `piece`, once its neighbours are known. It is
 * never sooner. Adds to `planes`. */
gait_box_stop gait_smooth_seams(const gait_box_cast *cast, const gait_polytope *piece,
                                gait_separation *planes, gait_box_stop stop);

#endif
