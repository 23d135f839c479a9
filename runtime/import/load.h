/* Model files in, plain data out: OBJ, glTF, brush maps, and what assimp reads.
 * Loading shares no state, so any thread may do it. */
#ifndef GAIT_IMPORT_LOAD_H
#define GAIT_IMPORT_LOAD_H

#include "base/system/child.h"
#include "import/options.h"
#include "model/model.h"

/* The whole model, or NULL and "file:line: cause". `options` may be NULL. */
gait_model *gait_model_load(const char *path, const gait_model_options *options, gait_error *error);

/* Fails if the model itself is a link to a file outside `only_in`. */
bool gait_model_check_place(const char *path, const gait_model_options *options, gait_error *error);

/* What gait_model_load runs in a child, for the formats that assimp reads. */
gait_child_job gait_model_load_in_child;

/* True if the name ends as a model file's does. */
bool gait_is_model_path(const char *path);

/* True if no other file can make this one fail to load, as a glTF's missing buffer can. */
bool gait_model_stands_alone(const char *path);

#endif
