/* A material's base colour, opacity and texture. */
#ifndef GAIT_IMPORT_ASSIMP_MATERIAL_H
#define GAIT_IMPORT_ASSIMP_MATERIAL_H

#include "import/assimp/scene.h"

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh);

/* From 0 to 1 as the file has it, to sRGB. */
float gait_assimp_color(const gait_assimp_scene *scene, float value);

#endif
