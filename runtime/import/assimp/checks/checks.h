/* Faults that assimp would pass over, keeping the part of the model that it has. Each function
 * refuses a file that has one. */
#ifndef GAIT_IMPORT_ASSIMP_CHECKS_CHECKS_H
#define GAIT_IMPORT_ASSIMP_CHECKS_CHECKS_H

#include "base/text/text.h"
#include "import/common/importer.h"

bool gait_check_ac(gait_importer *importer, const gait_text *file);
bool gait_check_lwo(gait_importer *importer, const gait_text *file);
bool gait_check_off(gait_importer *importer, const gait_text *file);
bool gait_check_ply(gait_importer *importer, const gait_text *file);
bool gait_check_stl(gait_importer *importer, const gait_text *file);

/* Its header may hold anything, even a byte-order mark, so only its size tells. */
bool gait_is_binary_stl(const gait_text *file);

#endif
