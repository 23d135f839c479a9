/* A character's model, with the clips of its other files bound to it. */
#ifndef GAIT_IMPORT_FIGURE_FIGURE_H
#define GAIT_IMPORT_FIGURE_FIGURE_H

#include "import/figure/files.h"
#include "model/model.h"

/* Up to `*broken` files of clips may fail to load, each with a warning; one more is the error. On
 * success it is set to how many did. */
gait_model *gait_figure_load(const gait_figure_files *files, size_t *broken, gait_error *error);

/* What a clip of the file at `path` is called: "Y Bot@Walking.fbx" and "Walking.fbx" both give
 * "Walking". A file of several clips keeps their own names. */
gait_path gait_clip_name_in(const char *path, const gait_rig *rig, uint32_t clip);

#endif
