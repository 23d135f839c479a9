/* The formats that assimp reads by itself: FBX, Collada, PLY, STL and the minor ones. */
#ifndef GAIT_IMPORT_ASSIMP_FORMATS_H
#define GAIT_IMPORT_ASSIMP_FORMATS_H

#include "import/common/importer.h"

bool gait_read_with_assimp(gait_importer *importer);

#endif
