/* A scene as a figure: its nodes, and one part for each mesh, with its skin. */
#ifndef GAIT_IMPORT_ASSIMP_FIGURE_H
#define GAIT_IMPORT_ASSIMP_FIGURE_H

#include "import/assimp/scene.h"

bool gait_assimp_to_figure(gait_assimp_scene *scene);

#endif
