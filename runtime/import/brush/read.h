/* The readers of brush maps. They differ only in syntax. */
#ifndef GAIT_IMPORT_BRUSH_READ_H
#define GAIT_IMPORT_BRUSH_READ_H

#include "import/common/importer.h"

bool gait_read_map(gait_importer *importer);
bool gait_read_vmf(gait_importer *importer);

#endif
