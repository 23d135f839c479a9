/* What moves in a world: platforms, rigid bodies, and the characters that they carry and push.
 * All of its state comes from the world's allocator, so a copy of that memory is a snapshot.
 * Read the structures freely. Ids given to these calls must be live unless it says otherwise. */
#ifndef GAIT_DYNAMICS_DYNAMICS_H
#define GAIT_DYNAMICS_DYNAMICS_H

#include "dynamics/entities.h"
#include "dynamics/events/events.h"
#include "dynamics/step.h"

#define GAIT_MAX_GRAVITY 10000.0

/* Both leave the world itself alone. */
void gait_dynamics_init(gait_dynamics *dynamics, gait_world *world);
void gait_dynamics_free(gait_dynamics *dynamics);

/* Takes in a collider that was just added to the world. Only a body has a use for `mass`, and it
 * must be a box, sphere or capsule within the limits above. */
bool gait_dynamics_add(gait_dynamics *dynamics, gait_collider_id id, gait_motion motion,
                       double mass, gait_error *error);

/* Removes the collider from the world too. */
void gait_dynamics_remove(gait_dynamics *dynamics, gait_collider_id id);

/* Makes a fixed collider a platform, or the reverse. False for no memory. */
bool gait_dynamics_set_platform(gait_dynamics *dynamics, gait_collider_id id, bool is_platform);

/* Puts it there at once, carrying and pushing nothing. Not for characters. */
void gait_dynamics_teleport(gait_dynamics *dynamics, gait_collider_id id, gait_pose pose);

void gait_dynamics_set_traits(gait_dynamics *dynamics, gait_collider_id id,
                              const gait_collider_traits *traits);

/* A filter with room for `ignore_count` ids, to fill in and then give away. NULL for no memory. */
gait_kept_filter *gait_dynamics_new_filter(gait_dynamics *dynamics, size_t ignore_count);

/* What a character or a body collides with, or what a trigger senses. Takes over `kept`, which
 * may be NULL. A body meets something only if the filters of both agree. False for no memory. */
bool gait_dynamics_set_filter(gait_dynamics *dynamics, gait_collider_id id, gait_kept_filter *kept);

void gait_dynamics_set_gravity(gait_dynamics *dynamics, double gravity);

#endif
