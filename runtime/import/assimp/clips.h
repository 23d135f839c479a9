/* A figure's animations, as keys to blend between. */
#ifndef GAIT_IMPORT_ASSIMP_CLIPS_H
#define GAIT_IMPORT_ASSIMP_CLIPS_H

#include "import/assimp/scene.h"

/* Adds the clips of a figure whose nodes have been made. */
bool gait_assimp_add_clips(gait_assimp_scene *scene);

#endif
