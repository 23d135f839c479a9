/* The statements of an OBJ file. */
#ifndef GAIT_IMPORT_OBJ_PARSE_H
#define GAIT_IMPORT_OBJ_PARSE_H

#include "import/common/importer.h"
#include "import/obj/document.h"

/* Fills `obj`, whose indices are then all in range. */
bool gait_obj_parse(gait_obj *obj, gait_importer *importer);

#endif
