/* Where a map's entities are, and which of them the player starts at. */
#ifndef GAIT_IMPORT_BRUSH_ENTITIES_H
#define GAIT_IMPORT_BRUSH_ENTITIES_H

#include "import/brush/textures/meaning.h"

/* Sets each entity's position and yaw from its keys and parts, and finds the spawn. */
bool gait_map_place_entities(const gait_map *map, const gait_map_texture *textures,
                             gait_importer *importer);

#endif
