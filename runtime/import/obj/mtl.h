/* MTL files: each material's colour, opacity and texture. */
#ifndef GAIT_IMPORT_OBJ_MTL_H
#define GAIT_IMPORT_OBJ_MTL_H

#include "import/common/importer.h"
#include "import/obj/document.h"

/* True of the comment that Blender starts its OBJ and MTL files with. */
bool gait_obj_is_blenders_mark(const char *line);

/* Reads the MTL files that a line names. Whatever is wrong with them is a warning. */
void gait_obj_read_libraries(gait_obj *obj, gait_importer *importer, gait_file_place place,
                             char *names);

#endif
