/* How a map's texture is drawn: as its image, or else as a colour that its name suggests. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_MATERIAL_H
#define GAIT_IMPORT_BRUSH_TEXTURES_MATERIAL_H

#include "import/brush/textures/meaning.h"

/* The material keeps `name`. */
gait_material gait_map_material(const char *name, const gait_map_texture *texture, bool liquid);

#endif
