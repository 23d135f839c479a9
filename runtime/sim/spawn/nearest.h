/* A way out for a character, when the level has changed round it. */
#ifndef GAIT_SIM_SPAWN_NEAREST_H
#define GAIT_SIM_SPAWN_NEAREST_H

#include "sim/scene/scene.h"

/* Leaves a character where it is, unless that is inside something; then teleports it to the nearest
 * free place, and returns true. */
bool gait_spawn_nearest_free(gait_scene *scene, gait_collider_id character);

#endif
