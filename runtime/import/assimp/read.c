#include "import/assimp/read.h"

#include "base/text/path.h"
#include "import/assimp/figure.h"
#include "import/assimp/level.h"

bool gait_assimp_read(gait_importer *importer, gait_text *contents, const gait_fbx_document *fbx)
{
    const char *name = gait_path_name(gait_importer_path(importer));
    gait_file_set files = {0};
    gait_assimp_scene scene = {.importer = importer, .fbx = fbx};
    if ((gait_file_set_add(&files, name, contents) || gait_refuse_memory(importer)) &&
        gait_importer_progress(importer, 0.2)) {
        scene.source = gait_assimp_import(importer, &files, name);
    }
    if (!fbx) gait_file_set_free(&files); /* early, to lower the peak of memory */

    bool is_figure = gait_importer_options(importer)->figure;
    bool good = scene.source && gait_assimp_scene_start(&scene) &&
                (is_figure ? gait_assimp_to_figure(&scene) : gait_assimp_to_level(&scene));
    gait_assimp_scene_free(&scene);
    gait_file_set_free(&files);
    return good;
}
