/* The axes and unit of a 3MF file, which assimp leaves out. */
#ifndef GAIT_IMPORT_ASSIMP_3MF_H
#define GAIT_IMPORT_ASSIMP_3MF_H

#include "import/common/importer.h"

/* 3MF has Z up, and is in millimetres unless it names another unit. */
void gait_set_3mf_axes(gait_importer *importer);

#endif
