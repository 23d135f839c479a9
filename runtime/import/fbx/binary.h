/* The binary form of FBX. */
#ifndef GAIT_IMPORT_FBX_BINARY_H
#define GAIT_IMPORT_FBX_BINARY_H

#include "import/fbx/records.h"

bool gait_fbx_is_binary(gait_fbx_span file);

/* Such as 7400; 0 if the file is too short to say. */
int64_t gait_fbx_binary_version(gait_fbx_span file);

/* Adds the file's records under the one that is open. */
bool gait_fbx_parse_binary(gait_fbx_tree *tree, gait_fbx_span file);

#endif
