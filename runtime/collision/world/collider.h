/* Questions to one collider, whatever its traits. Everything is in the world's frame. */
#ifndef GAIT_COLLISION_WORLD_COLLIDER_H
#define GAIT_COLLISION_WORLD_COLLIDER_H

#include "base/math/quat.h"
#include "collision/mesh/bvh.h"
#include "collision/shapes/sweep.h"
#include "collision/world/world.h"

static inline gait_vec3 gait_collider_to_world(const gait_collider *collider, gait_vec3 point)
{
    if (collider->turned) point = gait_quat_rotate(collider->rotation, point);
    return v3_add(point, collider->position);
}

static inline gait_vec3 gait_collider_direction_to_local(const gait_collider *collider,
                                                         gait_vec3 direction)
{
    if (!collider->turned) return direction;
    return gait_quat_rotate(gait_quat_inverse(collider->rotation), direction);
}

static inline gait_vec3 gait_collider_to_local(const gait_collider *collider, gait_vec3 point)
{
    return gait_collider_direction_to_local(collider, v3_sub(point, collider->position));
}

/* A mesh with no pose and no inside, as a level's mostly is. A query may go straight to its tree.
 */
static inline bool gait_collider_is_plain_mesh(const gait_collider *collider)
{
    return collider->kind == GAIT_SHAPE_MESH && !collider->posed && !collider->mesh->info.convex;
}

gait_bounds gait_collider_bounds(const gait_collider *collider);

/* Bounds in the collider's own frame that hold the given ones. */
gait_bounds gait_collider_bounds_to_local(const gait_collider *collider, gait_bounds bounds);

/* Of a sphere, a capsule or a character. */
gait_capsule gait_collider_capsule(const gait_collider *collider);

/* Of a box. */
gait_box gait_collider_box(const gait_collider *collider);

/* Whether the point is inside a mesh. Only a convex one has an inside. */
bool gait_collider_holds(const gait_world *world, const gait_collider *collider, gait_vec3 point);

bool gait_collider_touches_capsule(const gait_world *world, const gait_collider *collider,
                                   const gait_capsule *capsule);

/* The box's rotation has unit length. */
bool gait_collider_touches_box(const gait_world *world, const gait_collider *collider,
                               gait_box box);

/* Whether two colliders touch once one of them is grown by `margin`. Two meshes never do. */
bool gait_colliders_touch(const gait_world *world, const gait_collider *a, const gait_collider *b,
                          double margin);

/* As those in sweep.h. */
bool gait_collider_sweep(const gait_world *world, const gait_collider *collider,
                         const gait_sweep *sweep, double limit, gait_impact *impact);

/* For a point inside a box or a convex mesh, gives the shortest way to the surface: a direction of
 * unit length, and how far. False for a point outside, and for other shapes. */
bool gait_collider_way_out(const gait_world *world, const gait_collider *collider, gait_vec3 point,
                           gait_vec3 *direction, double *depth);

#endif
