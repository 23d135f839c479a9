/* The images that a model's materials name. */
#ifndef GAIT_IMPORT_COMMON_TEXTURES_H
#define GAIT_IMPORT_COMMON_TEXTURES_H

#include "import/common/importer.h"

/* The index of the image that `place` names, decoded only once. Else -1, with a warning. */
int32_t gait_texture_from_file(gait_importer *importer, gait_file_place place, const char *name);

/* The same for one that is inside the model's file. */
int32_t gait_texture_from_bytes(gait_importer *importer, const char *name, const void *bytes,
                                size_t size);

#endif
