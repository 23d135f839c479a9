/* Checks that a PLY file holds what its header promises. Given a cut one, assimp repeats the last
 * line, crashes or never ends. */
#ifndef GAIT_IMPORT_ASSIMP_PLY_H
#define GAIT_IMPORT_ASSIMP_PLY_H

#include "base/text/text.h"
#include "import/common/importer.h"

/* Refuses a PLY file that is shorter than its header promises. */
bool gait_check_ply(gait_importer *importer, const gait_text *file);

#endif
