/* The files that a model names: materials, buffers and textures. */
#ifndef GAIT_IMPORT_COMMON_SIDE_FILES_H
#define GAIT_IMPORT_COMMON_SIDE_FILES_H

#include "base/text/path.h"
#include "base/text/text.h"
#include "import/common/importer.h"

/* Finds `name` from the folder of the file `from`. Models travel between systems, so it also
 * tries with forward slashes, %20 decoded, any case, and the last name alone, there and in
 * textures/. False if it is missing or may not be read; that is no error. */
bool gait_side_file_find(gait_importer *importer, const char *from, const char *name,
                         gait_path *found);

/* Reads a whole file, and adds it to the model's hash. */
bool gait_side_file_read(gait_importer *importer, const char *path, gait_text *contents,
                         gait_error *error);

/* Turns the bytes of a text file into UTF-8. */
bool gait_side_file_decode(gait_importer *importer, gait_text *contents);

/* Whether `only_in` allows this resolved path. */
bool gait_model_may_read(const gait_model_options *options, const char *resolved);

/* Whether the file exists, and the options let the model read it. */
bool gait_side_file_is_allowed(const gait_importer *importer, const char *path);

#endif
