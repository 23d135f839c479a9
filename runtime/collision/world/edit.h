/* Adding a world's colliders, reading them back, changing them and removing them. */
#ifndef GAIT_COLLISION_WORLD_EDIT_H
#define GAIT_COLLISION_WORLD_EDIT_H

#include "collision/world/world.h"

/* Adds the collider of a character, whose memory is the world's from then on. */
bool gait_world_add_character(gait_world *world, gait_character_base *character,
                              gait_capsule capsule, const gait_collider_traits *traits,
                              gait_collider_id *id, gait_error *error);

#endif
