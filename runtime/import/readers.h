/* One reader for each kind of file. Each fills the builder from its path. */
#ifndef GAIT_IMPORT_READERS_H
#define GAIT_IMPORT_READERS_H

#include "import/common/side_files.h"

bool gait_read_obj(gait_builder *builder);
bool gait_read_map(gait_builder *builder);

/* These two go through assimp; see isolate.h. */
bool gait_read_gltf(gait_builder *builder);
bool gait_read_other(gait_builder *builder);

#endif
