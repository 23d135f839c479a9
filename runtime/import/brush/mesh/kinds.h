/* What each brush is, by its textures and by its entity's class. */
#ifndef GAIT_IMPORT_BRUSH_MESH_KINDS_H
#define GAIT_IMPORT_BRUSH_MESH_KINDS_H

#include "import/brush/textures/meaning.h"

/* By its faces alone. */
gait_brush_kind gait_brush_kind_of(const gait_map *map, const gait_map_texture *textures,
                                   const gait_map_brush *brush);

/* One for each brush, for the caller to free; NULL if there is no memory. Hints and origins are
 * given as ignored. */
gait_brush_kind *gait_brush_kinds(const gait_map *map, const gait_map_texture *textures,
                                  const gait_model *model);

#endif
