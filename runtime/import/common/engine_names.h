/* What Unreal and Unity read in an object's name: UCX_ and its kin are collision hulls, and _LOD
 * numbers the levels of detail of one thing. */
#ifndef GAIT_IMPORT_COMMON_ENGINE_NAMES_H
#define GAIT_IMPORT_COMMON_ENGINE_NAMES_H

#include "import/common/importer.h"

bool gait_is_hull_name(const char *name);

/* Once all parts are in: drops all but the finest level of each thing, and leaves the collision of
 * one that has hulls to them. A figure loses its hulls. */
void gait_apply_engine_names(gait_importer *importer);

#endif
