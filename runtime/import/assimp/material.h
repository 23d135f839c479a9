/* A material's base colour, opacity and texture. These formats' colours are taken to be sRGB. */
#ifndef GAIT_IMPORT_ASSIMP_MATERIAL_H
#define GAIT_IMPORT_ASSIMP_MATERIAL_H

#include "import/assimp/scene.h"

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh);

#endif
