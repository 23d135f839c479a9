/* A .vmf's "dispinfo" block, which makes a displacement of a face. */
#ifndef GAIT_IMPORT_BRUSH_SYNTAX_DISPINFO_H
#define GAIT_IMPORT_BRUSH_SYNTAX_DISPINFO_H

#include "import/brush/map.h"
#include "import/brush/syntax/tokens.h"

/* Starts after the opening brace. Adds the moves to the map, and leaves `face` to the caller. */
bool gait_dispinfo_read(gait_map *map, gait_map_tokens *in, gait_map_displacement *displacement);

#endif
