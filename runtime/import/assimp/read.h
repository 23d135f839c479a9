/* Filling a model with what assimp makes of a file. */
#ifndef GAIT_IMPORT_ASSIMP_READ_H
#define GAIT_IMPORT_ASSIMP_READ_H

#include "base/text/text.h"
#include "import/fbx/document.h"

/* Takes over the `contents` of the model's file, and frees them. `fbx` is the document that has
 * been read from them, or NULL; afterwards it can only be freed. */
bool gait_assimp_read(gait_importer *importer, gait_text *contents, const gait_fbx_document *fbx);

#endif
