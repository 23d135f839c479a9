/* TrenchBroom's layers that are marked "omit from export". */
#ifndef GAIT_IMPORT_BRUSH_LAYERS_H
#define GAIT_IMPORT_BRUSH_LAYERS_H

#include "import/brush/map.h"

/* Takes their brushes, groups and entities out of the map. */
bool gait_map_omit_layers(gait_map *map, gait_importer *importer);

#endif
