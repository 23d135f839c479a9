#ifndef GAIT_IMPORT_ASSIMP_PLY_H
#define GAIT_IMPORT_ASSIMP_PLY_H

#include "base/text/text.h"
#include "import/common/side_files.h"

/* Refuses a PLY file that is shorter than its header promises. */
bool gait_check_ply(gait_builder *builder, const gait_text *file);

#endif
