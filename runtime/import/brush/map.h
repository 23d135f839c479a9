/* From a map's brushes to parts. An entity's solid brushes join into one mesh; each brush of a
 * trigger or a liquid stays a convex part of its own, so that it has an inside. */
#ifndef GAIT_IMPORT_BRUSH_MAP_H
#define GAIT_IMPORT_BRUSH_MAP_H

#include "import/common/importer.h"

bool gait_read_map(gait_importer *importer);

#endif
