/* An FBX file's takes as clips. Its curves are of separate angles and act through pivots, so they
 * are sampled: at every key, and between keys that are far apart. */
#ifndef GAIT_IMPORT_FBX_CLIPS_H
#define GAIT_IMPORT_FBX_CLIPS_H

#include "import/fbx/skeleton.h"

/* Gives the model's rig a clip for each take that moves something. */
bool gait_fbx_add_clips(const gait_fbx_skeleton *skeleton);

#endif
