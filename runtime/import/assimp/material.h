/* A material's base colour, opacity and texture. */
#ifndef GAIT_IMPORT_ASSIMP_MATERIAL_H
#define GAIT_IMPORT_ASSIMP_MATERIAL_H

#include "import/assimp/scene.h"

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh);

/* The file's number, held between 0 and 1. These formats are taken to be in sRGB. */
float gait_assimp_color(float value);

#endif
