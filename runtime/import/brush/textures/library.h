/* Finds a map's textures, wherever near it they are kept. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_LIBRARY_H
#define GAIT_IMPORT_BRUSH_TEXTURES_LIBRARY_H

#include "import/brush/textures/meaning.h"

/* One for each of the map's names, for the caller to free. Whatever is wrong with a texture is
 * only a warning, so this fails only for a limit or for memory. */
gait_map_texture *gait_map_find_textures(const gait_map *map, gait_importer *importer);

#endif
