/* In the game's module, these stand where assimp and Draco would be, and so keep them out of the
 * first download. They are reached when the importer has no answer yet, and say why. That is no
 * fault of the file, which would be remembered. */
#include "import/assimp/formats.h"
#include "import/gltf/data/draco.h"
#include "importer_jobs.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap looks for */
__typeof__(gait_read_with_assimp) __wrap_gait_read_with_assimp;
__typeof__(gait_draco_decode) __wrap_gait_draco_decode;

bool __wrap_gait_read_with_assimp(gait_importer *importer)
{
    gait_importer_report(importer, GAIT_ERROR_SYSTEM, gait_whole_file(importer), "%s",
                         gait_child_why_none());
    return false;
}

gait_draco_mesh *__wrap_gait_draco_decode(const uint8_t *bytes, size_t size, size_t most_triangles,
                                          gait_error *error)
{
    (void)bytes;
    (void)size;
    (void)most_triangles;
    gait_error_set(error, GAIT_ERROR_SYSTEM, "%s", gait_child_why_none());
    return NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */
