/* Which of a file's axes point right, up and to the front. */
#ifndef GAIT_IMPORT_COMMON_ORIENTATION_H
#define GAIT_IMPORT_COMMON_ORIENTATION_H

#include "import/common/importer.h"

/* Each lies along a different axis of the file. They become +X, +Y and +Z. */
typedef struct {
    gait_vec3 right, up, front;
} gait_orientation;

gait_orientation gait_orientation_usual(bool z_up);

/* A rig's node 0, which takes the file's axes and units to ours. */
gait_node gait_orientation_root(gait_orientation orientation, double unit);

#endif
