/* Finding a place to start in a level that names none. */
#ifndef GAIT_SIM_SPAWN_SEARCH_H
#define GAIT_SIM_SPAWN_SEARCH_H

#include "sim/scene/scene.h"

/* Finds where feet can stand, with room to walk, near the middle of the level. It prefers a floor
 * inside a building to its roof. Reads the capsule's radius, height and slope. If nothing can be
 * stood on it returns false, with `feet` above the middle of the level. */
bool gait_spawn_find(const gait_scene *scene, const gait_character_desc *capsule, gait_vec3 *feet);

/* True, with `feet` set, if there is room to stand within half a height of the origin. */
bool gait_spawn_at_origin(const gait_scene *scene, const gait_character_desc *capsule,
                          gait_vec3 *feet);

#endif
