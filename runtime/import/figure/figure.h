/* A character's model, with the clips of its other files bound to it. */
#ifndef GAIT_IMPORT_FIGURE_FIGURE_H
#define GAIT_IMPORT_FIGURE_FIGURE_H

#include "import/figure/files.h"
#include "model/model.h"

/* The whole figure, or NULL if any of its files is broken. Unless the files are trusted, those that
 * they name must be in their own folder or below. */
gait_model *gait_figure_load(const gait_figure_files *files, gait_error *error);

#endif
