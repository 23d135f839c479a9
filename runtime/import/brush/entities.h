/* Where a map's entities are, and which of them the player starts at. */
#ifndef GAIT_IMPORT_BRUSH_ENTITIES_H
#define GAIT_IMPORT_BRUSH_ENTITIES_H

#include "import/common/importer.h"

/* Sets each entity's class, name, position and yaw from its keys and parts, and finds the spawn. */
void gait_map_place_entities(gait_importer *importer);

/* The value of an entity's key, or "". */
const char *gait_model_entity_value(const gait_model_entity *entity, const char *key);

#endif
