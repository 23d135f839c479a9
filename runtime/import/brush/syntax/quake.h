/* The syntax of .map files: Standard, Valve 220, and Quake II's and III's additions. */
#ifndef GAIT_IMPORT_BRUSH_SYNTAX_QUAKE_H
#define GAIT_IMPORT_BRUSH_SYNTAX_QUAKE_H

#include "import/brush/map.h"

/* Fills `map`, and the model's entities with their keys and lines. */
bool gait_map_parse_quake(gait_map *map, gait_importer *importer);

#endif
