/* Textures from the WADs that a map names, and from those beside it. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_WADS_H
#define GAIT_IMPORT_BRUSH_TEXTURES_WADS_H

#include "import/brush/textures/wanted.h"

/* `list` is the worldspawn's key: paths with ';' between them. Returns how many were not found,
 * and gives the name of the first. */
size_t gait_wads_read(gait_wanted_textures *wanted, const char *list, gait_path *first_missing);

#endif
