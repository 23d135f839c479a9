/* The files that a model names: materials, buffers and textures. */
#ifndef GAIT_IMPORT_COMMON_SIDE_FILES_H
#define GAIT_IMPORT_COMMON_SIDE_FILES_H

#include "base/text/text.h"
#include "import/common/image.h"
#include "import/load.h"
#include "model/build/builder.h"

/* False if the load has been cancelled. */
bool gait_builder_progress(gait_builder *builder, double fraction);

/* Lists a file among the model's, with its stamp as it is now. */
void gait_builder_watch(gait_builder *builder, const char *path);

/* Finds `name` from the folder of the file `from`. Models travel between systems, so it also
 * tries with forward slashes, %20 decoded, any case, and the last name alone, there and in
 * textures/. False if it is missing or may not be read; that is no error. */
bool gait_side_file_find(gait_builder *builder, const char *from, const char *name,
                         gait_path *found);

/* Reads a whole file, and adds it to the model's hash. */
bool gait_side_file_read(gait_builder *builder, const char *path, gait_text *contents,
                         gait_error *error);

/* Turns the bytes of a text file into UTF-8. */
bool gait_side_file_decode(gait_builder *builder, gait_text *contents);

/* The index of the image that `place` names, decoded only once. Else -1, with a warning. */
int32_t gait_builder_image_file(gait_builder *builder, gait_place place, const char *name);

/* The same for one that is inside the model's file. */
int32_t gait_builder_image_bytes(gait_builder *builder, const char *name, const void *bytes,
                                 size_t size);

#endif
