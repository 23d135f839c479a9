/* Which game a map is for. The same class has other flags and speeds in each. */
#ifndef GAIT_IMPORT_BRUSH_GAME_H
#define GAIT_IMPORT_BRUSH_GAME_H

#include "import/brush/map.h"

/* Settles `map->game`, and tells scripts in the worldspawn's key "_gait_game", which an author may
 * also set. */
bool gait_map_name_game(gait_map *map, gait_importer *importer);

#endif
