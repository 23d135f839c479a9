/* Reads glTF 2.0. file/ gets the JSON and the bytes, data/ turns bytes into arrays of numbers,
 * scene/ follows the nodes to their meshes and materials, and the files here make a level or a
 * figure of those. A fault is named by its place in the JSON, such as "meshes[2].primitives[0]". */
#ifndef GAIT_IMPORT_GLTF_GLTF_H
#define GAIT_IMPORT_GLTF_GLTF_H

#include "import/common/importer.h"

bool gait_read_gltf(gait_importer *importer);

#endif
