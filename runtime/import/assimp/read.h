/* Filling a model with what assimp makes of a file. */
#ifndef GAIT_IMPORT_ASSIMP_READ_H
#define GAIT_IMPORT_ASSIMP_READ_H

#include "import/assimp/import.h"
#include "import/fbx/document.h"
#include <jansson.h>

typedef struct {
    gait_file_set *files; /* emptied as soon as assimp has read them */
    const char *name;     /* of the model's own, among them */
    const json_t *gltf;   /* the document, if it is a glTF */
    bool uses_draco;
    const gait_fbx_document *fbx; /* if it is an FBX; it points into the file, which is then kept */
} gait_assimp_input;

bool gait_assimp_read(gait_importer *importer, gait_assimp_input input);

#endif
