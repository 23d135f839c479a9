/* Running assimp on files that we have read for it. */
#ifndef GAIT_IMPORT_ASSIMP_IMPORT_H
#define GAIT_IMPORT_ASSIMP_IMPORT_H

#include "base/text/names.h"
#include "base/text/text.h"
#include "import/common/importer.h"
#include <assimp/scene.h>

/* The files that assimp sees. All zero is empty. */
typedef struct {
    gait_names names;
    GAIT_ARRAY(gait_text) contents; /* by the number of the name */
} gait_file_set;

/* Takes over `contents`, even on failure. False if there is no memory. */
bool gait_file_set_add(gait_file_set *files, const char *name, gait_text *contents);
void gait_file_set_free(gait_file_set *files);

/* Imports the set's file `name`, with triangles for polygons. Any other that it asks for is looked
 * for beside the model. Free the scene with aiReleaseImport. */
const struct aiScene *gait_assimp_import(gait_importer *importer, gait_file_set *files,
                                         const char *name);

#endif
