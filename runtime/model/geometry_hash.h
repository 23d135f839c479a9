/* What a simulation can see of a model, as against how it looks. */
#ifndef GAIT_MODEL_GEOMETRY_HASH_H
#define GAIT_MODEL_GEOMETRY_HASH_H

#include "base/text/text.h"
#include "model/model.h"

/* Covers its parts' names, roles and triangles, its entities and its spawn. Colours, textures, and
 * how its file is written play no part. Recordings store it, so it can never change. */
uint64_t gait_model_geometry_hash(const gait_model *model);

/* Adds an entity key's value with each whole path, and any in a map's list of WADs, cut down to a
 * file's name. The hash is of these, so that it is the same on any machine. True if anything was
 * cut. */
bool gait_entity_value_without_folders(const char *key, const char *value, gait_text *text);

#endif
