#ifndef GAIT_ASSETS_ASSIMP_PLY_H
#define GAIT_ASSETS_ASSIMP_PLY_H

#include "assets/builder.h"
#include "base/text.h"

/* Refuses a PLY file that is shorter than its header promises. */
bool gait_check_ply(gait_builder *builder, const gait_text *file);

#endif
