/* A scene's share of a simulation's hash. */
#ifndef GAIT_SIM_SCENE_HASH_H
#define GAIT_SIM_SCENE_HASH_H

#include "sim/scene/scene.h"

/* Covers colours and labels too, since scripts can read them. */
uint64_t gait_scene_hash(const gait_scene *scene, uint64_t hash);

/* `text` may be NULL. */
uint64_t gait_hash_text(uint64_t hash, const char *text);

#endif
