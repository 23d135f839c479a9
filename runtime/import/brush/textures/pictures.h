/* Textures that are files of their own, in folders near a map. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_PICTURES_H
#define GAIT_IMPORT_BRUSH_TEXTURES_PICTURES_H

#include "import/brush/textures/wanted.h"

/* Gives images to those that lack one and have a file in `folder`. With `unpacked`, the folder is
 * a WAD's contents, whose names are spelled as the tools that pack them do. */
void gait_pictures_from_folder(gait_wanted_textures *wanted, const char *folder, bool unpacked);

/* Applies the shaders in each scripts/ near the map, with the pictures that they name. */
void gait_pictures_from_shaders(gait_wanted_textures *wanted);

/* The same for the .vmt files below `folder`. */
void gait_pictures_from_materials(gait_wanted_textures *wanted, const char *folder);

#endif
