/* From a map's brushes to parts. An entity's solid brushes join into one mesh; each brush of a
 * trigger or a liquid stays a convex part of its own, so that it has an inside. */
#ifndef GAIT_IMPORT_BRUSH_MESH_PARTS_H
#define GAIT_IMPORT_BRUSH_MESH_PARTS_H

#include "import/brush/textures/meaning.h"

bool gait_map_add_parts(const gait_map *map, const gait_map_texture *textures,
                        gait_importer *importer);

#endif
