/* Readying a Collada file for assimp. */
#ifndef GAIT_IMPORT_ASSIMP_COLLADA_H
#define GAIT_IMPORT_ASSIMP_COLLADA_H

#include "base/text/text.h"
#include "import/common/importer.h"

/* Refuses one that is cut short, and respells in place what is valid but more than assimp reads. */
bool gait_prepare_collada(gait_importer *importer, gait_text *file);

#endif
