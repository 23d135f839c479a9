/* The text form of FBX. */
#ifndef GAIT_IMPORT_FBX_ASCII_H
#define GAIT_IMPORT_FBX_ASCII_H

#include "import/fbx/records.h"

/* Adds the file's records under the one that is open. A zero byte must follow the file. */
bool gait_fbx_parse_ascii(gait_fbx_tree *tree, gait_fbx_span file);

#endif
