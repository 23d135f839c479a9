/* Writing that stands in a scene. */
#ifndef GAIT_SIM_SCENE_LABELS_H
#define GAIT_SIM_SCENE_LABELS_H

#include "sim/scene/scene.h"

/* Copies the text, and sets the id and the owner. */
gait_label *gait_scene_add_label(gait_scene *scene, const gait_label *label, gait_error *error);
gait_label *gait_scene_label(const gait_scene *scene, uint64_t id); /* NULL if it is gone */
bool gait_scene_set_label_text(gait_scene *scene, gait_label *label, const char *text,
                               gait_error *error);
void gait_scene_remove_label(gait_scene *scene, gait_label *label);

#endif
