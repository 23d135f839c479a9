/* The names of a scene's colliders and layers. */
#ifndef GAIT_SIM_SCENE_NAMES_H
#define GAIT_SIM_SCENE_NAMES_H

#include "sim/scene/scene.h"

/* Fails if `text`, which messages call `what`, is too long. Accepts NULL. */
bool gait_scene_check_text(const char *text, const char *what, gait_error *error);

/* Puts a copy of `text`, which may be NULL, in place of a string of the scene's. Messages call it
 * `what`. */
bool gait_scene_replace_text(gait_scene *scene, char **place, const char *text, const char *what,
                             gait_error *error);

bool gait_scene_set_name(gait_scene *scene, gait_collider_id id, const char *name,
                         gait_error *error);
bool gait_scene_set_layer(gait_scene *scene, gait_collider_id id, const char *layer,
                          gait_error *error);

/* The oldest collider with the name, or all zero. */
gait_collider_id gait_scene_find(const gait_scene *scene, const char *name);

/* The layer's number, or -1 if no layer has the name. */
int gait_scene_find_layer(const gait_scene *scene, const char *name);

/* Finds it or names a new one, which may take the number of one that nothing uses and that is not
 * in the mask `keep`. -1 on failure. */
int gait_scene_make_layer(gait_scene *scene, const char *name, uint64_t keep, gait_error *error);

#endif
