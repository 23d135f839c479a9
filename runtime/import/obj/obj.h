/* From an OBJ's shared lists to one part for each group. */
#ifndef GAIT_IMPORT_OBJ_OBJ_H
#define GAIT_IMPORT_OBJ_OBJ_H

#include "import/common/importer.h"

bool gait_read_obj(gait_importer *importer);

#endif
