/* A scene as a level: one part for each node that has a mesh, and entities for scripts. */
#ifndef GAIT_IMPORT_ASSIMP_LEVEL_H
#define GAIT_IMPORT_ASSIMP_LEVEL_H

#include "import/assimp/scene.h"

bool gait_assimp_to_level(gait_assimp_scene *scene);

#endif
