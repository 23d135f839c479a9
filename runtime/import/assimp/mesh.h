/* A mesh's vertices and triangles, moved into place. */
#ifndef GAIT_IMPORT_ASSIMP_MESH_H
#define GAIT_IMPORT_ASSIMP_MESH_H

#include "import/assimp/scene.h"

/* Starts a draft that can hold these of the scene's meshes. */
gait_draft gait_assimp_start_draft(gait_assimp_scene *scene, const unsigned *meshes,
                                   unsigned count);

/* Adds a mesh's triangles. Its joints and weights are left at zero. */
bool gait_assimp_add_mesh(gait_assimp_scene *scene, gait_draft *draft, const struct aiMesh *mesh,
                          const gait_affine *transform, const char *name);

#endif
