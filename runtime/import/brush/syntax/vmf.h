/* Hammer's .vmf: its world, entities, solids and sides. */
#ifndef GAIT_IMPORT_BRUSH_SYNTAX_VMF_H
#define GAIT_IMPORT_BRUSH_SYNTAX_VMF_H

#include "import/brush/map.h"

/* Fills `map`, and the model's entities with their keys and lines. An entity's outputs become its
 * key "connections", one to a line. What is in a "hidden" block is left out, as a compiler does. */
bool gait_map_parse_vmf(gait_map *map, gait_importer *importer);

#endif
